#pragma once

#include <cstdint>

#include "analysis/regions.hpp"

namespace mizmaze {

/// For each of `edges` edge ids that is in `walls`, the fewest steps through `passages` between its
/// two nodes.
Field detours(const Graph& passages, const Graph& walls, std::size_t edges, const Regions& regions,
              const Context& context);

}  // namespace mizmaze
