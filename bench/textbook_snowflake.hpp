#pragma once

#include <cstdint>

#include "mizmaze/make_snowflake.hpp"

namespace mizmaze::bench {

/// Gravner and Griffeath's model as their paper puts it: an array for each quantity, and a pass
/// over the whole square for each stage. Returns the number of ice cells.
std::uint64_t textbook_snowflake(int radius, const Air& air, std::uint32_t steps);

}  // namespace mizmaze::bench
