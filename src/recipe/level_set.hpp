#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "base/option.hpp"
#include "mizmaze/output.hpp"
#include "mizmaze/recipe.hpp"
#include "recipe/numbered_frames.hpp"

namespace mizmaze {

/// No recipe holds it, since each level has a recipe of its own.
inline constexpr Option kLevelCount{
    .name = "count",
    .type = OptionType::Integer,
    .placeholder = "N",
    .min = 1,
    .max = 10'000,
    .help =
        "Make N levels, whose maps share one sheet of tiles. -o level.tmx writes level-1.tmx and "
        "so on, and -o level%02d.tmx writes level01.tmx. Level 3 of --seed 7 has the seed 7/3.",
};

/// Whether the command makes a whole map from a seed.
inline bool makes_level_sets(const Command& command) {
  const bool makes_maps = command.find("tile-sheet") != nullptr && command.operands != "FILE";
  return makes_maps && command.name != "world";
}

struct SetOutput {
  const Format* format;
  std::string path;
};

/// `save_set` for several outputs at once.
void save_levels(const Recipe& recipe, std::uint32_t count, std::span<const SetOutput> outputs,
                 const FileOpener& open, const Context& context);

}  // namespace mizmaze
