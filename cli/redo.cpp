#include "redo.hpp"

#include <filesystem>
#include <utility>

#include "base/errors.hpp"
#include "base/file_exists.hpp"
#include "formats/input/input.hpp"
#include "formats/print/pdf_recipe.hpp"
#include "recipe/recipe_json.hpp"

namespace mizmaze::cli {
namespace {

/// A dataset has its recipe in its folder, and a book beside its PDF.
InputFile file_with_recipe(std::filesystem::path path) {
  std::error_code ignored;
  if (path != "-" && std::filesystem::is_directory(path, ignored))
    return InputFile::read(path / "recipe.json");
  InputFile file = InputFile::read(path);
  path.replace_extension(".recipe.json");
  if (is_pdf(file.content) && !read_pdf_recipe(file.content) && file_exists(path.string()))
    return InputFile::read(path);
  return file;
}

const Publisher* publisher_of(const InputFile& file) {
  try {
    return find_publisher(command_in_recipe_json(find_recipe_json(file)));
  } catch (const Error&) {
    return nullptr;
  }
}

}  // namespace

std::variant<Recipe, PublishedRecipe> read_recipe_to_redo(const CommandLine& line) {
  if (line.operands.size() != 1) {
    throw bad_input("redo takes one FILE, an output of mizmaze; see mizmaze redo --help");
  }
  InputFile file = file_with_recipe(line.operands.front());
  try {
    return Recipe::read(file);
  } catch (const Error&) {
    const Publisher* publisher = publisher_of(file);
    if (publisher == nullptr) throw;
    return PublishedRecipe{publisher, std::move(file)};
  }
}

}  // namespace mizmaze::cli
