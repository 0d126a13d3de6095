#pragma once

#include <cstdint>
#include <vector>

#include "base/disjoint_sets.hpp"
#include "mizmaze/bit_plane.hpp"

namespace mizmaze {

/// A stretch of floor within one row.
struct FloorRun {
  std::uint32_t begin;
  std::uint32_t end;
  std::uint32_t y;
  std::uint32_t region;
};

/// Some rows of a map, labeled as if there were no others. A *piece* is a region of these rows
/// alone; they are numbered in the order of their first cells.
struct FloorBand {
  std::uint32_t top = 0;
  std::uint32_t bottom = 0;
  /// The number of cells in each piece.
  std::vector<std::uint32_t> sizes;
  /// In a cave, one piece has nearly all the runs. Leaving them out saves most of the memory, and
  /// the work of finding where they begin and end.
  std::uint32_t unlisted_piece = 0;
  /// The runs of the other pieces, in reading order, with their pieces as `region`.
  std::vector<FloorRun> runs;
  /// The piece of each run in the first row, and in the last.
  std::vector<std::uint32_t> top_pieces;
  std::vector<std::uint32_t> bottom_pieces;
};

enum class ListedRuns : std::uint8_t { AllButOnePiece, All };

/// Labels the rows from `top` up to `bottom`. Of the seams, only that between left and right
/// counts.
FloorBand label_band(const BitPlane& walls, Wrap wrap, std::uint32_t top, std::uint32_t bottom,
                     ListedRuns listed);

/// A band, and the number that its first piece has among those of the whole map.
struct NumberedBand {
  FloorBand band;
  std::uint32_t first_piece = 0;
};

/// Joins the pieces that touch between one band's last row and another's first.
void join_bands(const BitPlane& walls, const NumberedBand& upper, const NumberedBand& lower,
                DisjointSets& pieces);

}  // namespace mizmaze
