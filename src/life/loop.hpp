#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mizmaze/context.hpp"
#include "mizmaze/pattern.hpp"

// Films that end where they began, and so can repeat without a seam.

namespace mizmaze {

/// The fewest generations after which every cell is as it was, in the same place; empty if that
/// takes more than `most_steps`, or too long to watch for.
std::optional<std::uint64_t> find_return(const Pattern& start, std::uint64_t most_steps,
                                         const Context& context);

/// The steps to show of whole periods, all below `length`, so that the next would be the first.
std::vector<std::uint64_t> steps_of_loop(std::uint64_t period, std::uint64_t length,
                                         std::uint32_t most_frames);

/// The start, with the ages and trails that its cells have once it has been repeating for long.
Pattern with_settled_ages(const Pattern& start, std::uint64_t period, const Context& context);

}  // namespace mizmaze
