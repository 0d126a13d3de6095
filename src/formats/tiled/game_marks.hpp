#pragma once

#include "formats/tiled/reading/facts.hpp"
#include "formats/tiled/reading/open_map.hpp"
#include "mizmaze/cave.hpp"

// What the objects of a side-on level's map, or of an arena's, add to its cave.

namespace mizmaze {

SideView side_view_in(const OpenMap& map, Jump jump);

/// Takes all starts as the players'. A map that has been given a goal is no longer an arena.
void add_players(const OpenMap& map, Arena arena, Cave& cave);

}  // namespace mizmaze
