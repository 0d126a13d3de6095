#include "base/errors.hpp"
#include "formats/formats.hpp"
#include "publish/book/recipe_file.hpp"
#include "recipe/recipe.hpp"

namespace mizmaze {

Recipe read_book_recipe(const InputFile& file) {
  // This names the fault in any other file.
  read_recipe_file(file);
  return Recipe::read(file);
}

void check_is_pdf_name(const std::string& path) {
  if (find_format_of(path) != &format_named("pdf"))
    throw bad_input("a book is a PDF; give it a name such as FILE.pdf");
}

std::optional<std::string> cover_name(const Recipe& recipe) {
  const auto found = given_settings(recipe).find("cover");
  if (found == given_settings(recipe).end()) return std::nullopt;
  const std::string& name = found->second.texts.front();
  if (find_format_of(name) != &format_named("pdf"))
    throw bad_input("--cover is a PDF; give it a name such as cover.pdf");
  return name;
}

void hand_over_book(const Recipe& recipe, const FileHandler& take, const Context& context) {
  StringSink pdf;
  StringSink cover;
  const std::optional<std::string> name = cover_name(recipe);
  if (name == "book.pdf") throw bad_input("--cover needs another name than the book's, book.pdf");
  const std::string recipe_file = write_book(recipe, pdf, name ? &cover : nullptr, context);
  take("book.pdf", pdf.text);
  if (name) take(*name, cover.text);
  take(std::string("book").append(kRecipeFileSuffix), recipe_file);
}

}  // namespace mizmaze
