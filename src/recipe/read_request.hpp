#pragma once

#include <optional>

#include "base/option.hpp"
#include "recipe/settings.hpp"

namespace mizmaze {

/// What `render` or `solve` asks of a subject that it has read.
struct ReadRequest {
  bool solves = false;
  /// The options that made the file; empty if it is another program's.
  std::optional<Settings> made_with;
};

inline constexpr Option kTransformSeed{
    .name = "seed",
    .type = OptionType::Seed,
    .placeholder = "TEXT",
    .default_value = "0",
    .help =
        "Decides where to weave and braid, picks among longest paths of equal length, and draws "
        "scenarios.",
};

}  // namespace mizmaze
