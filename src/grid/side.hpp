#pragma once

#include <cstdint>

#include "mizmaze/maze.hpp"

namespace mizmaze {

/// The sides of a square cell.
enum Side : std::uint8_t { North, East, South, West };

/// Whether a bridge's tunnel, and not its deck, meets this side.
inline bool is_tunnel_side(const Bridge& bridge, unsigned side) {
  return bridge.tunnel_runs_east == (side == East || side == West);
}

}  // namespace mizmaze
