#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/findings.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

/// Gives each region the index of one of `hues`. They are taken in turn, passing over those that
/// look like a neighbor's.
std::vector<std::uint16_t> pick_region_hues(const Grid& grid, const Findings& findings,
                                            std::span<const Color> hues);

}  // namespace mizmaze
