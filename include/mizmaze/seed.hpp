#pragma once

#include <cstdint>
#include <string_view>

namespace mizmaze {

using Seed = std::uint64_t;

/// A decimal number below 2^64 is the seed itself; any other text is hashed.
Seed seed_from_text(std::string_view text);

/// A fresh seed from the system, short enough to retype.
Seed random_seed();

}  // namespace mizmaze
