#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/pattern/placement.hpp"
#include "formats/text_input.hpp"
#include "mizmaze/context.hpp"

namespace mizmaze {

// Golly's quadtree format, in which a small file can stand for an astronomical pattern. It is read
// and written as a tree, and no cell is visited unless the pattern is small or its grid bounded.

Pattern read_macrocell(const TextInput& input, const Placement& placement, const Context& context);

std::optional<std::string> read_macrocell_recipe(const TextInput& input);

/// `comment` carries a recipe, or is empty.
void write_macrocell(const Pattern& pattern, std::string_view comment, Sink& sink);

/// Without the pattern's notes, and without the file of its rule.
void write_macrocell_cells(const Pattern& pattern, Sink& sink);

}  // namespace mizmaze
