#pragma once

#include <optional>
#include <vector>

#include "recipe/arguments.hpp"

namespace mizmaze {

/// `--from` and `--item`.
std::vector<const Option*> file_subject_options();

/// What the file of `render` or `solve` holds. The recipe carries it in the saved form, whatever
/// form it came in.
Subject read_file_subject(Arguments& arguments);

/// The options that made that file; empty if it is another program's. There are none for a subject
/// that was handed over, nor for the file inside a recipe that is redone.
std::optional<Settings> read_file_settings(Arguments& arguments);

}  // namespace mizmaze
