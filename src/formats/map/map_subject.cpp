#include "formats/map/map_subject.hpp"

#include <algorithm>
#include <utility>

#include "formats/map/scaled_down.hpp"
#include "formats/map/seams.hpp"

namespace mizmaze {
namespace {

/// A room or two would pass for a lattice of a few very wide cells.
constexpr std::uint64_t kLeastWideCells = 6;

std::uint64_t cells_in(const BitPlane& block_form) {
  return std::uint64_t{block_form.width() / 2} * (block_form.height() / 2);
}

}  // namespace

bool has_wide_corridors(const BitPlane& walls) {
  const std::optional<ScaledDown> blocks = lattice_in({walls});
  return blocks && blocks->map.walls.size() != walls.size() &&
         cells_in(blocks->map.walls) >= kLeastWideCells;
}

Subject subject_of_array(BitPlane walls, const Context& context) {
  BlockMap map{std::move(walls)};
  if (is_block_form(map.walls)) return maze_with_seams(map, context);
  return cave_of_squares(std::move(map));
}

Subject subject_of_text(BlockMap map, const Context& context) {
  if (is_block_form(map.walls)) return maze_with_seams(map, context);
  if (const auto blocks = lattice_in(without_margin(map, bounds_of_walls(map.walls)));
      blocks && cells_in(blocks->map.walls) >= kLeastWideCells) {
    Maze maze = maze_with_seams(blocks->map, context);
    const Ends& ends = maze.ends();
    if (!ends.start || std::ranges::count(ends.goals, *ends.start) == 0) return maze;
  }
  return cave_of_squares(std::move(map));
}

}  // namespace mizmaze
