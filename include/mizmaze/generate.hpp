#pragma once

#include <cstdint>
#include <optional>

#include "mizmaze/context.hpp"
#include "mizmaze/maze.hpp"
#include "mizmaze/seed.hpp"
#include "mizmaze/surface.hpp"

namespace mizmaze {

enum class Algorithm : std::uint8_t { Kruskal };

enum class EndsRule : std::uint8_t {
  Corners,  ///< The first cell and the last, opened to the north and the south where possible.
  None,     ///< No ends, and a closed outline.
};

struct MazeOptions {
  Size size{19, 10};
  Seed seed = 0;
  Algorithm algorithm = Algorithm::Kruskal;
  Wrap wrap = Wrap::None;
  EndsRule ends = EndsRule::Corners;
  /// Stops after this many walls have fallen.
  std::optional<std::uint64_t> steps;
};

Maze make_maze(const MazeOptions& options, const Context& context = {});

}  // namespace mizmaze
