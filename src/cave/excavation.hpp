#pragma once

#include <cstdint>
#include <vector>

#include "cave/tunnel_routes.hpp"

namespace mizmaze {

/// The map with its tunnels dug. Each band of rows is dug apart, in the cache and on any thread.
/// The result is the same for any `band_rows` over 16.
BitPlane excavate(const BitPlane& walls, const std::vector<Tunnel>& tunnels, const Terrain& terrain,
                  Seed seed, const Context& context, std::uint32_t band_rows = 240);

}  // namespace mizmaze
