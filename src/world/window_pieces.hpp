#pragma once

#include <functional>

#include "grid/window.hpp"
#include "mizmaze/world.hpp"

namespace mizmaze {

/// Throws if the window is empty, too large, or past the world's end.
void check_window(const WorldWindow& window);

/// A window that has not been checked, and so may lie just past the world's end.
Maze part_of_world_maze(const WorldWindow& window, const Context& context);
Cave part_of_world_cave(const WorldWindow& window, const WorldCaveRule& rule,
                        const Context& context);

/// Works on a large window in pieces, on several threads, so that scratch memory stays small. Each
/// piece is given in the world's coordinates, and no two share a word of the window's bit planes.
void for_each_piece(const WorldWindow& window, const Context& context,
                    const std::function<void(const Bounds&)>& work);

}  // namespace mizmaze
