#pragma once

#include <string>
#include <string_view>

#include "mizmaze/io.hpp"

namespace mizmaze {

/// The comment that carries a recipe in a pattern file; empty if the recipe is.
std::string recipe_comment(std::string_view recipe);

/// Whether the file is a picture or a tile map of our own, whose recipe tells its cells better than
/// its colors do.
bool is_picture_with_recipe(const InputFile& file);

/// The JSON in a file that is, or holds, its recipe. The format is told by content. Throws if there
/// is none.
std::string find_recipe_json(const InputFile& file);

}  // namespace mizmaze
