#pragma once

#include <cstdint>
#include <vector>

#include "mizmaze/error.hpp"
#include "mizmaze/make_maze.hpp"

namespace mizmaze {

inline constexpr std::uint32_t kMostLabyrinthTimes = 16;

/// A line that draws a picture is a labyrinth's.
inline std::uint32_t labyrinth_times(const MazeOptions& options) {
  return options.draw_with == DrawWith::Line && options.labyrinth == 0 ? 1 : options.labyrinth;
}

Error labyrinth_with_bridges();

/// The layout after `make_labyrinth`. Throws if it is over the limits.
GridLayout labyrinth_layout(GridLayout layout, std::uint32_t times);

/// For each cell of a labyrinth on a grid that is no lattice, the cell of that grid in which it
/// lies.
std::vector<CellId> cells_before_splits(const Grid& grid, std::uint32_t times);

}  // namespace mizmaze
