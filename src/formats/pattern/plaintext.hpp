#pragma once

#include <string>

#include <optional>
#include "formats/pattern/placement.hpp"
#include "formats/text_input.hpp"

// The `.cells` format: `!` comments, and rows of `.` and `O`.

namespace mizmaze {

bool is_plaintext(std::string_view text);
Pattern read_plaintext(const TextInput& input, const Placement& placement);

/// The format has no place for the rule and the grid, so comments of ours carry them.
void write_plaintext(const Pattern& pattern, std::string_view comment, Sink& sink);

std::optional<std::string> read_plaintext_recipe(const TextInput& input);

}  // namespace mizmaze
