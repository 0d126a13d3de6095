#pragma once

#include <cstdint>
#include <optional>

#include "mizmaze/context.hpp"
#include "mizmaze/maze.hpp"
#include "mizmaze/seed.hpp"
#include "mizmaze/surface.hpp"

namespace mizmaze {

enum class Algorithm : std::uint8_t { Kruskal, HuntAndKill };

enum class EndsRule : std::uint8_t {
  Corners,  ///< The first cell and the last, opened to the north and the south where possible.
  None,     ///< No ends, and a closed outline.
};

struct MazeOptions {
  Size size{19, 10};
  Seed seed = 0;
  Algorithm algorithm = Algorithm::Kruskal;
  Wrap wrap = Wrap::None;
  /// The number of separate systems of corridors.
  std::uint32_t regions = 1;
  /// How many times to apply `make_labyrinth`.
  std::uint32_t labyrinth = 0;
  /// Left out, `usual_ends`. With any ends, a labyrinth's outermost loop is cut open.
  std::optional<EndsRule> ends;
  /// Stops after this many walls have fallen.
  std::optional<std::uint64_t> steps;
};

/// `None` for a labyrinth or several regions, else `Corners`.
EndsRule usual_ends(const MazeOptions& options);

Maze make_maze(const MazeOptions& options, const Context& context = {});

/// Turns every corridor into a thin wall with a new corridor round it, on a grid of twice the width
/// and height. A perfect maze becomes one loop through all cells, and each further time doubles the
/// loops. The result has no ends.
Maze make_labyrinth(Maze maze, std::uint32_t times = 1, const Context& context = {});

}  // namespace mizmaze
