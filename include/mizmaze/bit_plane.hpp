#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "mizmaze/geometry.hpp"

namespace mizmaze {

struct Context;

/// A rectangle of bits: the storage under mazes and cells.
///
/// Each row is a whole number of 64-bit words. Column x is bit `x % 64` of word `x / 64`. Bits past
/// the width are always zero, and whoever writes through `row` must keep them so.
class BitPlane {
 public:
  using Word = std::uint64_t;
  static constexpr std::uint32_t kWordBits = 64;

  static constexpr std::size_t words_for(std::uint64_t bits) {
    return (bits + kWordBits - 1) / kWordBits;
  }

  BitPlane() = default;
  /// All bits start clear.
  explicit BitPlane(Size size);
  /// The same, but the context's threads share the clearing of a large plane.
  BitPlane(Size size, const Context& context);

  Size size() const { return size_; }
  std::uint32_t width() const { return size_.width; }
  std::uint32_t height() const { return size_.height; }
  std::size_t words_per_row() const { return words_per_row_; }

  std::span<Word> row(std::uint32_t y) {
    return {words_.data() + y * words_per_row_, words_per_row_};
  }
  std::span<const Word> row(std::uint32_t y) const {
    return {words_.data() + y * words_per_row_, words_per_row_};
  }

  bool get(std::uint32_t x, std::uint32_t y) const {
    return ((row(y)[x / kWordBits] >> (x % kWordBits)) & 1) != 0;
  }
  void set(std::uint32_t x, std::uint32_t y, bool value = true) {
    Word& word = row(y)[x / kWordBits];
    const std::uint32_t shift = x % kWordBits;
    word = (word & ~(Word{1} << shift)) | (static_cast<Word>(value) << shift);
  }

  /// The bits of a row's last word that lie inside the width.
  Word last_word_mask() const { return ~Word{0} >> ((0U - size_.width) % kWordBits); }

  /// Sets or clears the columns from `begin` up to, but not including, `end`.
  void set_run(std::uint32_t begin, std::uint32_t end, std::uint32_t y, bool value = true);
  void invert();
  /// The number of set bits.
  std::uint64_t count() const;

  bool operator==(const BitPlane&) const = default;

 private:
  /// Leaves new words as they are, for the constructors to clear.
  template <typename T>
  struct Allocator : std::allocator<T> {
    template <typename Other>
    struct rebind {  // NOLINT(readability-identifier-naming): the standard names it.
      using other = Allocator<Other>;  // NOLINT(readability-identifier-naming)
    };
    void construct(T* /*word*/) {}
    void construct(T* word, T value) { *word = value; }
  };

  Size size_;
  std::size_t words_per_row_ = 0;
  std::vector<Word, Allocator<Word>> words_;
};

}  // namespace mizmaze
