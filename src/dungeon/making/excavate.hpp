#pragma once

#include <span>

#include "dungeon/making/site_grid.hpp"
#include "mizmaze/make_dungeon.hpp"

namespace mizmaze {

/// Turns a plan into squares, of which the floor is one region. A set bit is wall.
BitPlane excavate(const SiteGrid& sites, std::span<const PlannedRoom> rooms,
                  const DungeonOptions& options, const Context& context);

/// Lets the walls crumble in patches. That joins no floor that was apart, even at a corner, and it
/// spares the doors.
void crumble(Dungeon& dungeon, const DungeonOptions& options, const Context& context);

}  // namespace mizmaze
