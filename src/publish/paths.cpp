// What takes a book's or a dataset's path. A build without a file system leaves this file out.

#include <algorithm>

#include "base/errors.hpp"
#include "base/output_file.hpp"
#include "base/platform/paths.hpp"
#include "formats/pdf_recipe.hpp"
#include "publish/book/recipe_file.hpp"
#include "publish/dataset/manifest.hpp"
#include "recipe/overwriting.hpp"
#include "recipe/recipe.hpp"

namespace mizmaze {

Recipe Recipe::read_path(const std::string& path) {
  if (path != "-" && is_folder(path)) return read(InputFile::read(join_paths(path, kRecipeFile)));
  const InputFile file = InputFile::read(path);
  const std::string beside = with_suffix(path, kRecipeFileSuffix);
  const bool is_book =
      is_pdf(file.content) && !read_pdf_recipe(file.content) && file_exists(beside);
  return is_book ? read(InputFile::read(beside)) : read(file);
}

std::string commit_book(const Recipe& recipe, OutputFile& file, const Context& context) {
  const std::optional<std::string> cover_path = cover_name(recipe);
  const auto is_cover = [&](const std::string& path) {
    return cover_path && !path.empty() && is_same_file(path, *cover_path);
  };
  if (is_cover(file.path()) || std::ranges::any_of(inputs_of(recipe), is_cover, &InputPath::path))
    throw bad_input("--cover names a file that this book reads or writes; give it another name");
  StringSink cover;
  std::string recipe_file = write_book(recipe, file, cover_path ? &cover : nullptr, context);
  file.finish();
  if (cover_path) {
    OutputFile cover_file(*cover_path);
    cover_file.write(cover.text);
    cover_file.commit();
  }
  file.commit();
  return recipe_file;
}

std::string save_book(const Recipe& recipe, const std::string& path, const Context& context) {
  check_is_pdf_name(path);
  OutputFile file(path);
  return commit_book(recipe, file, context);
}

std::string save_dataset(const Recipe& recipe, const std::string& folder, const Context& context) {
  write_dataset(recipe, folder, {}, context);
  return InputFile::read(join_paths(folder, kRecipeFile)).content;
}

}  // namespace mizmaze
