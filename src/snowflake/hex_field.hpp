#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace mizmaze {

/// Where the cells of a large hexagon lie in an array, and which of them are worked on.
///
/// Cell (x, y) touches (x +- 1, y), (x, y +- 1) and (x +- 1, y +- 1) with equal signs. Each x is a
/// line of the array, so every cell has its neighbors at the same six offsets. A symmetric field
/// keeps only the twelfth with 0 <= y <= x / 2; the cells just outside it are ghosts, which
/// `mirror` fills from their images inside. The ring just beyond the radius is never worked on.
class HexField {
 public:
  using Index = std::uint32_t;
  struct Run {
    Index begin;
    Index end;
  };

  HexField(int radius, bool is_symmetric);

  std::size_t size() const { return size_; }
  Index stride() const { return stride_; }
  /// The cells to work on, a line at a time. In a symmetric field, run r is ring r.
  std::span<const Run> runs() const { return runs_; }

  /// The cell itself, or its image in the twelfth.
  Index at(int x, int y) const;
  /// In order round the cell, and never ghosts.
  std::array<Index, 6> neighbors(Index cell) const;
  /// The distance from the center.
  int ring(Index cell) const;

  template <typename Value>
  void mirror(std::vector<Value>& values) const {
    for (const auto& [ghost, image] : ghosts_) values[ghost] = values[image];
  }

 private:
  Index place(int x, int y) const { return (x + origin_) * stride_ + y + origin_; }
  std::array<int, 2> position(Index cell) const;

  bool is_symmetric_;
  int origin_;
  Index stride_;
  std::size_t size_;
  std::vector<Run> runs_;
  std::vector<std::array<Index, 2>> ghosts_;
};

}  // namespace mizmaze
