#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <vector>

#include "base/platform/machine.hpp"

namespace mizmaze {

/// Numbered items, each of some `Part`s, in slabs of 2^kShift items. It grows without a copy, which
/// for a moment would double the memory.
template <typename Part, int kShift>
class Slabs {
 public:
  explicit Slabs(std::size_t parts_an_item) : parts_(parts_an_item) {}

  Part* at(std::uint32_t item) const {
    return slabs_[item >> kShift].get() + (item & (kItems - 1)) * parts_;
  }
  /// Likewise, and quicker, where an item is one part.
  Part& operator[](std::uint32_t item) const {
    return slabs_[item >> kShift].get()[item & (kItems - 1)];
  }

  /// One past the highest number that was ever given out.
  std::uint32_t end() const { return end_; }
  std::size_t in_use() const { return end_ - unused_.size(); }

  /// The number of an item whose parts are yet to be set.
  std::uint32_t take() {
    if (!unused_.empty()) {
      const std::uint32_t item = unused_.back();
      unused_.pop_back();
      return item;
    }
    if (end_ % kItems == 0) add_slab();
    return end_++;
  }

  void keep_only(const std::vector<bool>& is_kept) {
    unused_.clear();
    for (std::uint32_t item = end_; item-- > 0;) {
      if (!is_kept[item]) unused_.push_back(item);
    }
  }

 private:
  static constexpr std::uint32_t kItems = std::uint32_t{1} << kShift;
  static constexpr std::align_val_t kHugePage{std::size_t{1} << 21};

  struct Release {
    void operator()(Part* slab) const { ::operator delete(slab, kHugePage); }
  };

  void add_slab() {
    const std::size_t bytes = kItems * parts_ * sizeof(Part);
    std::unique_ptr<Part, Release> slab(static_cast<Part*>(::operator new(bytes, kHugePage)));
    // A small tree would spend more time on clearing a huge page than on its work.
    if (!slabs_.empty()) prefer_huge_pages(slab.get(), bytes);
    slabs_.push_back(std::move(slab));
  }

  std::size_t parts_;
  std::uint32_t end_ = 0;
  std::vector<std::unique_ptr<Part, Release>> slabs_;
  std::vector<std::uint32_t> unused_;
};

}  // namespace mizmaze
