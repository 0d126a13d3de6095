#pragma once

#include <cstdint>

#include "mizmaze/context.hpp"
#include "mizmaze/maze.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

/// Leads a tunnel under about this percentage of the straight corridor cells that have room for
/// one. For each tunnel a passage elsewhere is walled up, so a perfect maze stays perfect.
Maze weave(Maze maze, double percent, Seed seed, const Context& context = {});

/// Removes this percentage of the dead ends by opening a wall in each, which makes loops. Separate
/// regions stay separate.
Maze braid(Maze maze, double percent, Seed seed, const Context& context = {});

/// Turns every corridor into a thin wall with a new corridor round it, on a grid of twice the width
/// and height, or on other grids with a cell for each corner of each old one. A perfect maze
/// becomes one loop through all cells, and each further time doubles the loops. The result has no
/// ends.
Maze make_labyrinth(Maze maze, std::uint32_t times = 1, const Context& context = {});

enum class EndsRule : std::uint8_t {
  Corners,  ///< The first cell and the last; with islands, those of the largest.
  None,     ///< No ends, and a closed outline.
  Longest,  ///< The ends of a longest path.
  Sides,    ///< The leftmost cell and the rightmost, likewise of the largest island.
  Cells,    ///< `EndsChoice::start` and `goal`.
  Contest,  ///< As for micromice: from the bottom left cell to the middle ones, without doors.
  Varied,   ///< By the seed: doors at the top and the bottom, or from a round rim to the middle.
  Random,   ///< By the seed: two cells of the largest system of corridors.
};

/// On a polar grid, y is the ring and x counts clockwise from the top.
struct CellAddress {
  std::uint32_t x = 0;
  std::uint32_t y = 0;
  std::uint32_t floor = 0;
};

struct EndsChoice {
  EndsRule rule = EndsRule::Corners;
  CellAddress start;
  CellAddress goal;
  /// Picks varied or random ends, or among longest paths of equal length.
  Seed seed = 0;
};

/// Replaces a maze's ends. One that lies on the outline gets a door.
Maze with_ends(Maze maze, const EndsChoice& choice, const Context& context = {});

}  // namespace mizmaze
