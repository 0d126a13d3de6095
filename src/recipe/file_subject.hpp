#pragma once

#include "recipe/arguments.hpp"

namespace mizmaze {

/// `--from` and `--item`.
std::vector<const Option*> file_subject_options();

/// What the file of `render` or `solve` holds. The recipe carries it in the saved form, whatever
/// form it came in.
Subject read_file_subject(Arguments& arguments);

}  // namespace mizmaze
