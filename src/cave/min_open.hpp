#pragma once

#include "mizmaze/make_cave.hpp"

namespace mizmaze {

/// The default of `--min-open`, which keeps a small random map with tunnels from being nearly
/// solid.
inline double usual_min_open(const CaveOptions& options) {
  if (options.connect != Connect::Tunnel || options.from) return 0;
  // Much more of a small volume is its sealed shell.
  return options.depth > 1 ? 5 : 15;
}

}  // namespace mizmaze
