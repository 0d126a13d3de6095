#include "base/errors.hpp"
#include "formats/formats.hpp"
#include "publish/book/recipe_file.hpp"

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

void hand_over_book(const Recipe& recipe, const FileHandler& take, const Context& context) {
  StringSink pdf;
  const std::string recipe_file = write_book(recipe, pdf, context);
  take("book.pdf", pdf.text);
  take(std::string("book").append(kRecipeFileSuffix), recipe_file);
}

}  // namespace mizmaze
