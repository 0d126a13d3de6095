#pragma once

#include "publish/book/book.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

BookOptions read_book_options(Arguments& arguments);

}  // namespace mizmaze
