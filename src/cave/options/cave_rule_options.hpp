#pragma once

#include <vector>

#include "mizmaze/make_cave.hpp"
#include "recipe/arguments.hpp"

// The options that bounded and endless caves share.

namespace mizmaze {

inline constexpr Option kCaveFill{
    .name = "fill",
    .type = OptionType::Number,
    .placeholder = "PERCENT",
    .default_value = "40",
    .max = 100,
    .help = "The share of cells that start as wall.",
    .applies = "to a random start, and not with --from",
};
inline constexpr Option kCavePass{
    .name = "pass",
    .type = OptionType::Text,
    .placeholder = "R1,R2,COUNT",
    .default_value = "5,2,4 5,-1,3",
    .repeatable = true,
    .help =
        "COUNT times over, a cell becomes wall if at least R1 cells within one step are wall, "
        "or at most R2 within two steps, which puts pillars into open spaces. R2 = -1 adds none.",
};

std::vector<CavePass> read_passes(Arguments& arguments);

}  // namespace mizmaze
