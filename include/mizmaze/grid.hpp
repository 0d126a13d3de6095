#pragma once

#include <cstdint>

#include "mizmaze/surface.hpp"

namespace mizmaze {

/// On a square grid, `y * width + x` from the top left.
using CellId = std::uint32_t;
/// On a square grid, `2 * cell` is the edge to the east and `2 * cell + 1` the one to the south.
using EdgeId = std::uint64_t;

/// The cells that a maze is carved in, and which of them touch.
class Grid {
 public:
  /// A square grid. Throws if the size is over the limits.
  explicit Grid(Size size, Wrap wrap = Wrap::None);

  Size size() const { return size_; }
  std::uint32_t width() const { return size_.width; }
  std::uint32_t height() const { return size_.height; }
  Wrap wrap() const { return wrap_; }
  std::uint64_t cell_count() const { return size_.area(); }
  /// One more than the highest edge id. Not every id below it need be an edge.
  std::uint64_t edge_count() const { return 2 * cell_count(); }

  bool operator==(const Grid&) const = default;

 private:
  Size size_;
  Wrap wrap_;
};

}  // namespace mizmaze
