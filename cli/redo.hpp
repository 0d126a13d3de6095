#pragma once

#include <variant>

#include "command_line.hpp"
#include "mizmaze/recipe.hpp"
#include "publishers.hpp"

namespace mizmaze::cli {

struct PublishedRecipe {
  const Publisher* publisher;
  InputFile file;
};

/// The recipe that `redo` was pointed to.
std::variant<Recipe, PublishedRecipe> read_recipe_to_redo(const CommandLine& line);

}  // namespace mizmaze::cli
