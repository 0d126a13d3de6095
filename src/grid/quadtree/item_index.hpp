#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <algorithm>
#include "base/large_vector.hpp"
#include "base/prefetch.hpp"

namespace mizmaze {

/// Finds numbered items by their content: a hash table with linear probing, of four bytes a slot.
///
/// There are more slots than items, so a slot has bits to spare above its item's number. They hold
/// more of the hash, and so a search hardly ever reads an item that is not the one that it wants.
/// Item 0 is never listed, and marks a free slot.
class ItemIndex {
 public:
  ItemIndex() { reset(0); }

  void prefetch(std::uint64_t hash) const { prefetch_for_writing(&slots_[hash >> shift_]); }

  /// The item that a search will most likely look at; 0 if there is none.
  std::uint32_t likeliest(std::uint64_t hash, std::uint32_t end) const {
    const std::uint32_t fingerprint = static_cast<std::uint32_t>(hash) & ~mask_;
    const auto slot = static_cast<std::uint32_t>(hash >> shift_);
    const std::uint32_t first = slots_[slot] ^ fingerprint;
    const std::uint32_t second = slots_[(slot + 1) & mask_] ^ fingerprint;
    const std::uint32_t item = std::min(first, second);
    return item < end ? item : 0;
  }

  /// The listed item with this hash that `is_wanted`, or else the one that `add` makes.
  template <typename IsWanted, typename Add>
  std::uint32_t find_or_add(std::uint64_t hash, const IsWanted& is_wanted, const Add& add) {
    const std::uint32_t fingerprint = static_cast<std::uint32_t>(hash) & ~mask_;
    auto slot = static_cast<std::uint32_t>(hash >> shift_);
    for (; slots_[slot] != 0; slot = (slot + 1) & mask_) {
      const std::uint32_t item = slots_[slot] ^ fingerprint;
      if (item <= mask_ && is_wanted(item)) return item;
    }
    const std::uint32_t item = add();
    slots_[slot] = fingerprint | item;
    return item;
  }

  bool is_crowded_by(std::uint32_t end) const { return end > mask_ / 8 * 5; }
  std::size_t bytes() const { return slots_.size() * sizeof(std::uint32_t); }

  /// Lists anew those items below `end` that `is_listed`, with room to spare.
  template <typename IsListed, typename HashOf>
  void rebuild(std::uint32_t end, const IsListed& is_listed, const HashOf& hash_of) {
    constexpr std::uint32_t kBatch = 32;
    reset(end);
    std::array<std::uint64_t, kBatch> hashes{};
    for (std::uint32_t first = 1; first < end; first += kBatch) {
      const std::uint32_t count = std::min(end - first, kBatch);
      for (std::uint32_t i = 0; i < count; ++i) prefetch(hashes[i] = hash_of(first + i));
      for (std::uint32_t i = 0; i < count; ++i) {
        if (!is_listed(first + i)) continue;
        find_or_add(hashes[i], [](std::uint32_t) { return false; }, [&] { return first + i; });
      }
    }
  }

 private:
  void reset(std::uint32_t end) {
    constexpr std::uint32_t kFewestSlots = 1 << 10;
    // While memory does not count, growing faster saves rebuilding.
    constexpr std::uint32_t kFewItems = 1 << 19;
    const std::uint32_t wanted = end < kFewItems ? 4 * end : end / 5 * 8 + kFewestSlots;
    const std::uint32_t slots = std::bit_ceil(std::max(wanted, kFewestSlots));
    slots_ = std::vector<std::uint32_t>();  // So that two tables never exist at once.
    slots_ = large_vector<std::uint32_t>(slots);
    mask_ = slots - 1;
    shift_ = 64 - std::countr_zero(slots);
  }

  std::vector<std::uint32_t> slots_;
  std::uint32_t mask_ = 0;
  int shift_ = 0;
};

}  // namespace mizmaze
