// Without cairo and pango.

#include "publish/book/book.hpp"

#include "formats/substitutes/left_out.hpp"
#include "publish/book/options.hpp"
#include "recipe/recipe.hpp"

namespace mizmaze {

std::string write_book(const Recipe& recipe, Sink& /*sink*/, const Context& /*context*/) {
  // A bad option gets the same answer in every build.
  const Context silent;
  Arguments arguments(book_command(), given_settings(recipe), inherited_settings(recipe), silent);
  read_book_options(arguments);
  arguments.finish();
  throw left_out("a book", "cairo", "write single mazes as svg with --paper");
}

}  // namespace mizmaze
