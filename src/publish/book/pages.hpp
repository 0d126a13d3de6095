#pragma once

#include <span>

#include "publish/book/book.hpp"
#include "publish/book/layout.hpp"

namespace mizmaze {

/// The title, the instructions and copyright, the puzzles, and the key. Pages count from 1.
Page paint_book_page(const BookOptions& options, const BookLayout& layout,
                     std::span<const BookPuzzle> puzzles, std::uint32_t number);

}  // namespace mizmaze
