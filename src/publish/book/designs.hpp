#pragma once

#include <optional>
#include <vector>

#include "publish/book/book.hpp"

namespace mizmaze {

/// A kind of maze, at any size.
struct Design {
  GridKind grid = GridKind::Square;
  std::optional<Shape> shape;
  Algorithm algorithm = Algorithm::Backtracker;
  PuzzleKind kind = PuzzleKind::Plain;

  /// The fewest cells across at which it looks like itself.
  double least_across() const;
  /// Its height over its width, on a page that has this ratio.
  double aspect(double page_aspect) const;
};

/// What a book takes turns among; the first is the plainest. Throws if nothing goes together.
std::vector<Design> designs_for(const BookOptions& options);

/// For a book that is not designed: a way in at the top, and a way out at the bottom or a goal in
/// the middle of a round maze.
EndsChoice ends_for_print(const Grid& grid);

}  // namespace mizmaze
