#pragma once

#include <vector>

#include "analysis/floor_regions.hpp"
#include "cave/terrain.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

/// From a floor cell through rock to another floor cell. Steps may be diagonal.
using Tunnel = std::vector<CellPosition>;

/// Tunnels that join the chambers to each other and to the rest of the floor, which must be one
/// region. `chambers` lists their runs in reading order.
std::vector<Tunnel> route_tunnels(const BitPlane& walls, const std::vector<FloorRun>& chambers,
                                  const Terrain& terrain, Seed seed, const Context& context);

}  // namespace mizmaze
