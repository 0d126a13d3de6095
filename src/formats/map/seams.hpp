#pragma once

#include "formats/map/block_map.hpp"
#include "mizmaze/context.hpp"

namespace mizmaze {

/// `maze_of_blocks`, but with opposite sides joined where their gaps can only be a seam: they match
/// exactly, and either there are three or more, or there are two and the maze is in pieces without
/// them. Says so in a remark.
Maze maze_with_seams(const BlockMap& map, const Context& context);

}  // namespace mizmaze
