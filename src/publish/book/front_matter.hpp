#pragma once

#include <span>

#include "publish/book/layout.hpp"

namespace mizmaze {

void add_title_page(Page& page, const BookOptions& options, const Box& block);

/// The back of the title page, which faces the first puzzle: how to play, and the copyright.
void add_copyright_page(Page& page, const BookOptions& options, std::span<const BookPuzzle> puzzles,
                        const Box& block);

}  // namespace mizmaze
