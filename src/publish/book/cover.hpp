#pragma once

#include <span>

#include "draw/page.hpp"
#include "publish/book/book.hpp"

namespace mizmaze {

/// Throws if the cover's picture would print at under 300 pixels an inch.
void check_cover_picture(const BookOptions& options, std::uint32_t pages);

/// The back, the spine and the front on one page, with the bleed that KDP asks for.
Page paint_cover(const BookOptions& options, std::uint32_t pages,
                 std::span<const BookPuzzle> puzzles);

}  // namespace mizmaze
