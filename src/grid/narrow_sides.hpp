#pragma once

#include <span>

#include "grid/tiling.hpp"

namespace mizmaze {

/// Fills in `narrow_sides`, for cells of these areas. No cell keeps more than eight
/// sides that can open, so those fit the bits of a byte, and a generator's `Choices`.
void mark_narrow_sides(Tiling& tiling, std::span<const double> areas);

}  // namespace mizmaze
