#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "formats/substitutes/polygons.hpp"

namespace mizmaze {

/// Receives the share, from 0 to 1, that is covered of each pixel of row y from column x on.
using CoverageSink =
    std::function<void(std::uint32_t x, std::uint32_t y, std::span<const float> shares)>;

/// Works out what the polygons cover of a picture of this size.
void scan(const Polygons& polygons, Size size, const CoverageSink& sink);

}  // namespace mizmaze
