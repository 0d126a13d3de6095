#pragma once

#include <algorithm>
#include <cstdint>

namespace mizmaze {

/// Where the columns, or the rows, of a picture lie in pixels.
class Ruler {
 public:
  /// Cells of one size.
  static constexpr Ruler even(std::uint32_t cells, std::uint32_t cell) {
    return {cells, cell, cell, 0, std::uint64_t{cells} * cell};
  }

  /// Walls and cells in turn, as in a maze's block form. Where the maze wraps, its outline is cut
  /// down the middle, so that copies of the picture tile.
  static constexpr Ruler walled(std::uint32_t cells, std::uint32_t cell, std::uint32_t wall,
                                bool wraps) {
    const std::uint64_t period = cells * (std::uint64_t{cell} + wall);
    return {2 * cells + 1, wall, cell, wraps ? wall / 2 : 0, wraps ? period : period + wall};
  }

  std::uint32_t count() const { return count_; }
  std::uint64_t length() const { return length_; }

  /// The first pixel of an entry; `count()` gives the length.
  std::uint32_t start(std::uint32_t index) const {
    const std::uint64_t uncut = (index + 1) / 2 * even_size_ + index / 2 * odd_size_;
    return static_cast<std::uint32_t>(std::min(std::max(uncut, cut_) - cut_, length_));
  }

  /// The entry that holds a pixel.
  std::uint32_t index_at(std::uint32_t pixel) const {
    const std::uint64_t pair = (pixel + cut_) / (even_size_ + odd_size_);
    const std::uint64_t within = (pixel + cut_) % (even_size_ + odd_size_);
    return static_cast<std::uint32_t>(2 * pair + (within < even_size_ ? 0 : 1));
  }

  bool is_pixel_for_pixel() const { return length_ == count_ && even_size_ == 1 && odd_size_ == 1; }

 private:
  constexpr Ruler(std::uint32_t count, std::uint64_t even_size, std::uint64_t odd_size,
                  std::uint64_t cut, std::uint64_t length)
      : count_(count), even_size_(even_size), odd_size_(odd_size), cut_(cut), length_(length) {}

  std::uint32_t count_;
  std::uint64_t even_size_;
  std::uint64_t odd_size_;
  std::uint64_t cut_;
  std::uint64_t length_;
};

}  // namespace mizmaze
