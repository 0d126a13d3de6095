// Without cairo and pango.

#include "publish/book/book.hpp"

#include "formats/substitutes/left_out.hpp"

namespace mizmaze {

BookContents write_book(const BookOptions& /*options*/, Sink& /*sink*/,
                        const Context& /*context*/) {
  throw left_out("a book", "cairo", "write single mazes as svg with --paper");
}

}  // namespace mizmaze
