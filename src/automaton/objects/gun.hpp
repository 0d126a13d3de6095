#pragma once

#include <cstdint>
#include <optional>

#include "mizmaze/context.hpp"
#include "mizmaze/pattern.hpp"

namespace mizmaze {

/// The period of a pattern on the plane that stays where it is and sends out spaceships. Empty for
/// any other, and if it does not show in the time that its size allows.
std::optional<std::uint64_t> period_of_gun(const Pattern& pattern, const Context& context);

}  // namespace mizmaze
