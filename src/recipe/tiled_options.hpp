#pragma once

#include "recipe/operation.hpp"

namespace mizmaze {

inline constexpr Option kLayer{
    .name = "layer",
    .placeholder = "NAME",
    .default_value = "walls",
    .help =
        "The walls' layer in a tmx, tmj or tscn file. In a map that is read, all its tiles are "
        "wall; left out, the tiles that collide are, in any layer.",
    .serves = {kAsTiledMap, "tmx, tmj and tscn"},
};

OptionGroup tiled_options();

/// Completes a plan whose style has been read.
Plan read_tiled_options(Arguments& arguments, Plan plan);

/// An operation's plan, for a command that has `tiled_options`.
template <Plan (*kPlan)(Arguments&)>
Plan with_tiled_options(Arguments& arguments) {
  return read_tiled_options(arguments, kPlan(arguments));
}

}  // namespace mizmaze
