#pragma once

#include <vector>

#include "publish/book/book.hpp"
#include "publish/book/layout.hpp"

namespace mizmaze {

inline constexpr std::uint32_t kMostVolumes = 32;

/// A hash of the walls.
std::uint64_t fingerprint_of(const Maze& maze);

/// A book's mazes, all different, in the order of their measured difficulty.
std::vector<BookPuzzle> choose_puzzles(const BookOptions& options, const BookLayout& layout,
                                       const Context& context);

}  // namespace mizmaze
