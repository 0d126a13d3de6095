#pragma once

#include "mizmaze/generate.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

OptionGroup order_options();
MazeOrder read_order(Arguments& arguments);

/// A range of difficulty, such as `20..40`.
Range<double> parse_scores(const Option& option, std::string_view text);

}  // namespace mizmaze
