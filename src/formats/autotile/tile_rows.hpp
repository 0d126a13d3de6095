#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "figure/state_rows.hpp"
#include "formats/autotile/blob.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// All that picks a wall's tile, besides the walls themselves.
struct TileBorder {
  Wrap wrap = Wrap::None;
  /// Block form shows a seam on both sides, and has a post between any four cells.
  bool is_block_form = false;
  /// Otherwise a post that no wall touches is floor, so that an open room is not full of pillars.
  bool keeps_lone_posts = false;
  /// Rock goes on beyond the map, while a maze's outer wall stands free.
  bool is_wall_outside = true;
  /// In place of that, for a window into a world. They count only if they fit the walls.
  std::optional<Surroundings> surroundings;
};

/// Throws unless the subject is one layer of square walls.
Size size_in_tiles(const Subject& subject);
TileBorder border_of(const Figure& figure);

/// A cave, or a maze in block form, as rows of blob tiles.
class TileRows {
 public:
  /// Throws unless the subject is one layer of square walls. It must outlive this.
  explicit TileRows(const Figure& figure);
  TileRows(StateRows walls, TileBorder border);

  Size size() const { return walls_.size(); }
  /// A tile for each wall, and `kNoTile` for floor. Valid until the next call.
  std::span<const blob::Tile> row(std::uint32_t y);
  /// A byte for each square of every row: 0 for floor, and else 1 more than its tile.
  void copy_to(std::span<std::uint8_t> all);

 private:
  /// A byte for each column from -1 to the width, in a row from -1 to the height.
  void read_padded(std::int64_t y, std::vector<std::uint8_t>& padded);

  StateRows walls_;
  TileBorder border_;
  std::vector<std::uint8_t> above_, level_, below_;
  std::vector<blob::Tile> tiles_;
};

}  // namespace mizmaze
