#pragma once

#include <cstddef>

#include "mizmaze/bit_plane.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/grid.hpp"

namespace mizmaze {

/// The parts into which a mask cuts a grid.
struct Islands {
  std::size_t count = 1;
  /// The cells of the first of the largest, laid out as in `Grid::presence`.
  BitPlane largest;
};

/// A lattice must have a mask.
Islands find_islands(const Grid& grid, const Context& context);

}  // namespace mizmaze
