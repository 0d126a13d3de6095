#pragma once

#include "recipe/operation.hpp"

namespace mizmaze {

OptionGroup tiled_options();

/// Completes a plan whose style has been read.
Plan read_tiled_options(Arguments& arguments, Plan plan);

/// An operation's plan, for a command that has `tiled_options`.
template <Plan (*kPlan)(Arguments&)>
Plan with_tiled_options(Arguments& arguments) {
  return read_tiled_options(arguments, kPlan(arguments));
}

}  // namespace mizmaze
