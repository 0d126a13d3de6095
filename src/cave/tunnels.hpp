#pragma once

#include "analysis/floor_regions.hpp"
#include "cave/terrain.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

/// Makes the floor one region: fills the regions of fewer than `least_chamber` cells, though never
/// the largest, and joins the others by tunnels. There must be some floor.
void join_by_tunnels(BitPlane& walls, const FloorRegions& regions, std::uint32_t least_chamber,
                     const Terrain& terrain, Seed seed, const Context& context);

}  // namespace mizmaze
