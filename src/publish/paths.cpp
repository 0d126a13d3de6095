// What takes a book's or a dataset's path. A build without a file system leaves this file out.

#include <filesystem>

#include "base/file_exists.hpp"
#include "base/output_file.hpp"
#include "formats/print/pdf_recipe.hpp"
#include "publish/book/recipe_file.hpp"
#include "publish/dataset/manifest.hpp"

namespace mizmaze {

Recipe Recipe::read_path(const std::string& path) {
  std::error_code ignored;
  if (path != "-" && std::filesystem::is_directory(path, ignored))
    return read(InputFile::read(std::filesystem::path(path) / kRecipeFile));
  const InputFile file = InputFile::read(path);
  const std::string beside = std::filesystem::path(path).replace_extension(kRecipeFileSuffix);
  const bool is_book =
      is_pdf(file.content) && !read_pdf_recipe(file.content) && file_exists(beside);
  return is_book ? read(InputFile::read(beside)) : read(file);
}

std::string save_book(const Recipe& recipe, const std::string& path, const Context& context) {
  check_is_pdf_name(path);
  OutputFile file(path);
  std::string recipe_file = write_book(recipe, file, context);
  file.commit();
  return recipe_file;
}

std::string save_dataset(const Recipe& recipe, const std::string& folder, const Context& context) {
  write_dataset(recipe, folder, {}, context);
  return InputFile::read(std::filesystem::path(folder) / kRecipeFile).content;
}

}  // namespace mizmaze
