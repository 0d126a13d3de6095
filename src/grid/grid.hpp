#pragma once

#include <memory>
#include <utility>

#include "grid/tiling.hpp"
#include "mizmaze/grid.hpp"

namespace mizmaze {

/// What the library may do with a grid, and its users may not.
struct GridInternals {
  static const Tiling& tiling(const Grid& grid) { return *grid.tiling_; }
  static Grid of_table(const GridLayout& layout, Tiling tiling);
  static void set_presence(Grid& grid, std::shared_ptr<const BitPlane> presence) {
    grid.presence_ = std::move(presence);
  }
};

/// The table of a grid that is no lattice.
inline const Tiling& own_tiling(const Grid& grid) {
  return GridInternals::tiling(grid);
}

inline bool draws_a_picture(const Grid& grid) {
  return !grid.is_lattice() && own_tiling(grid).shading.pen > 0;
}

/// The grid with its absent cells put back.
inline Grid without_mask(Grid grid) {
  GridInternals::set_presence(grid, nullptr);
  return grid;
}

/// The grid with only the cells whose bits are set, laid out as `Grid::presence` has them. Throws
/// if none is left.
Grid with_presence(Grid grid, BitPlane presence);

/// A picture that masks the grid as this one does, and tells only which cells are inside. One that
/// is no finer than that is returned as it is.
BitPlane coarsest_mask(const Grid& grid, const BitPlane& picture);

}  // namespace mizmaze
