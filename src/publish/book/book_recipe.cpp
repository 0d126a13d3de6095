#include <utility>

#include "publish/book/book.hpp"
#include "publish/settings.hpp"

namespace mizmaze {

BookRecipe BookRecipe::read(InputFile file) {
  BookRecipe recipe;
  recipe.source_ = std::move(file);
  return recipe;
}

BookRecipe& BookRecipe::set(std::string_view option, std::string_view value) {
  set_text(book_command(), given_, option, value);
  return *this;
}

}  // namespace mizmaze
