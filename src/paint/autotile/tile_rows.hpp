#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mizmaze/figure.hpp"
#include "paint/autotile/blob.hpp"
#include "paint/state_rows.hpp"

namespace mizmaze {

/// A cave, or a maze in block form, as rows of blob tiles.
class TileRows {
 public:
  /// Throws unless the subject is one layer of square walls. It must outlive this.
  explicit TileRows(const Subject& subject);

  Size size() const { return walls_.size(); }
  /// A tile for each wall, and `kNoTile` for floor. Valid until the next call.
  std::span<const blob::Tile> row(std::uint32_t y);

 private:
  /// A byte for each column from -1 to the width, in a row from -1 to the height.
  void read_padded(std::int64_t y, std::vector<std::uint8_t>& padded);

  StateRows walls_;
  Wrap wrap_ = Wrap::None;
  /// 1 in block form, which shows a seam on both sides, so that what lies across is one further in.
  std::uint32_t seam_ = 0;
  /// Rock goes on beyond the map, while a maze's outer wall stands free.
  bool is_wall_outside_ = true;
  std::vector<std::uint8_t> above_, level_, below_;
  std::vector<blob::Tile> tiles_;
};

}  // namespace mizmaze
