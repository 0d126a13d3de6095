#pragma once

#include "base/random.hpp"
#include "publish/book/sizing.hpp"

namespace mizmaze {

/// Chooses the mazes of a book that is not designed, as version 1 did. They are drawn, growing or
/// shrinking by how far the last one missed, until one is near its place's difficulty.
class Lottery {
 public:
  Lottery(const BookOptions& options, const BookLayout& layout);

  /// `attempt` counts how often this place has drawn a repeat.
  BookPuzzle choose(std::uint32_t place, std::uint32_t attempt) const;

 private:
  BookPuzzle draw(const Design& design, double across, Random& random) const;
  BookPuzzle by_rank(const Design& design, double share, Random& random) const;
  BookPuzzle aim_at(double aim, const Design& design, Random& random) const;

  const BookOptions& options_;
  Sizing sizing_;
  Range<double> range_{1, 1};
};

}  // namespace mizmaze
