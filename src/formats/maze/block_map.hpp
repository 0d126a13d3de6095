#pragma once

#include <optional>
#include <vector>

#include "grid/topology.hpp"
#include "mizmaze/bit_plane.hpp"
#include "mizmaze/maze.hpp"

namespace mizmaze {

/// What every reader of a drawn maze comes down to: squares of wall and floor, some of them marked.
struct BlockMap {
  BitPlane walls;
  std::optional<CellPosition> start;
  std::vector<CellPosition> goals;

  bool has_marks() const { return start || !goals.empty(); }
};

/// Whether the walls are a maze's block form.
bool is_block_form(const BitPlane& walls);

/// The maze that has this block form. Without marks, its first door is the start and the others are
/// goals.
Maze maze_of_blocks(const BlockMap& map);

/// The block form that a map shows at a larger scale, perhaps with a margin and with walls thinner
/// than corridors; empty if it shows none.
std::optional<BlockMap> scaled_down(const BlockMap& map);

/// Any map as a maze with a cell for each square of floor, and no wall between two of them. Without
/// marks, the ends are the gaps in its outline.
Maze maze_of_floor(const BlockMap& map);

/// The first square of each gap in the outline, in reading order.
std::vector<CellPosition> outline_gaps(const BitPlane& walls);

}  // namespace mizmaze
