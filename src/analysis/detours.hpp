#pragma once

#include <cstdint>

#include "analysis/regions.hpp"

namespace mizmaze {

/// Among loops each wall needs a search of its own, which stops at this many steps.
constexpr std::int32_t detour_cap(std::uint64_t cells) {
  return cells <= 65536 ? 1024 : 128;
}

/// For each of `edges` edge ids that is in `walls`, the steps through `passages` between its two
/// nodes. Exact in trees and plain loops; elsewhere anything past the cap is the cap plus one.
Field detours(const Graph& passages, const Graph& walls, std::size_t edges, const Regions& regions,
              const Context& context);

}  // namespace mizmaze
