#include "cave/tunnels.hpp"

#include "cave/excavation.hpp"
#include "cave/tunnel_routes.hpp"

namespace mizmaze {

void join_by_tunnels(BitPlane& walls, const FloorRegions& regions, std::uint32_t least_chamber,
                     const Terrain& terrain, Seed seed, const Context& context) {
  std::vector<FloorRun> chambers;
  for (const FloorRun& run : regions.runs_outside(regions.largest(), walls)) {
    if (regions.sizes()[run.region] >= least_chamber) {
      chambers.push_back(run);
    } else {
      walls.set_run(run.begin, run.end, run.y);
    }
  }
  if (chambers.empty()) return;

  const std::vector<Tunnel> tunnels = route_tunnels(walls, chambers, terrain, seed, context);
  walls = excavate(walls, tunnels, terrain, seed, context);
  // The ragged sides may have left a pocket.
  const FloorRegions joined(walls, terrain.wrap, context);
  joined.keep_only(joined.largest(), walls);
}

}  // namespace mizmaze
