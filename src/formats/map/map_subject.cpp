#include "formats/map/map_subject.hpp"

#include <algorithm>
#include <utility>

#include "base/work.hpp"
#include "formats/map/scaled_down.hpp"
#include "formats/map/seams.hpp"

namespace mizmaze {
namespace {

/// A room or two would pass for a lattice of a few very wide cells.
constexpr std::uint64_t kLeastWideCells = 6;
/// So many that a lattice cannot be chance, where it takes a looser reading to find one.
constexpr std::uint64_t kLeastSureCells = 9;

std::uint64_t cells_in(const BitPlane& block_form) {
  return std::uint64_t{block_form.width() / 2} * (block_form.height() / 2);
}

std::optional<Maze> maze_in_picture(const BitPlane& walls, std::uint64_t least_cells,
                                    const Context& context) {
  if (is_block_form(walls) && cells_in(walls) >= least_cells)
    return maze_with_seams({walls}, context);
  const BlockMap map = without_margin({walls});
  if (const auto even = lattice_in(map); even && cells_in(even->walls) >= least_cells)
    return maze_with_seams(*even, context);
  if (const auto rough = rough_lattice_in(map.walls); rough && cells_in(*rough) >= kLeastSureCells)
    return maze_with_seams({*rough}, context);
  return std::nullopt;
}

}  // namespace

Subject subject_of_array(BitPlane walls, const Context& context) {
  BlockMap map{std::move(walls)};
  if (is_block_form(map.walls)) return maze_with_seams(map, context);
  return cave_of_squares(std::move(map));
}

Subject subject_of_text(BlockMap map, const Context& context) {
  if (is_block_form(map.walls)) return maze_with_seams(map, context);
  if (const auto blocks = lattice_in(without_margin(map));
      blocks && cells_in(blocks->walls) >= kLeastWideCells) {
    Maze maze = maze_with_seams(*blocks, context);
    const Ends& ends = maze.ends();
    if (!ends.start || std::ranges::count(ends.goals, *ends.start) == 0) return maze;
  }
  return cave_of_squares(std::move(map));
}

Subject subject_of_picture(BitPlane dark, const Context& context) {
  if (std::optional<Maze> maze = maze_in_picture(dark, 1, context)) return *std::move(maze);
  BitPlane light = dark;
  light.invert();
  if (std::optional<Maze> maze = maze_in_picture(light, kLeastSureCells, context);
      maze && maze->grid().present_count() == maze->grid().cell_count()) {
    remark(context, "the light pixels make a maze and the dark ones do not, so light is wall");
    return *std::move(maze);
  }
  // A path must not go round the outside, but floor at the edge of an open map is no margin.
  BlockMap inside = without_margin({dark});
  if (outline_doors(inside.walls).size() < 2) return Cave{std::move(dark)};
  return cave_of_squares({without_enlargement(std::move(inside.walls))});
}

}  // namespace mizmaze
