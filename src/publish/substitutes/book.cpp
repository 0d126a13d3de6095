// Without cairo.

#include "publish/book/book.hpp"

#include "formats/substitutes/left_out.hpp"

namespace mizmaze {

std::string write_book(const Recipe& /*recipe*/, Sink& /*sink*/, Sink* /*cover*/,
                       const Context& /*context*/) {
  throw left_out("a book", "cairo", "write single mazes as svg with --paper");
}

}  // namespace mizmaze
