#include "paint/autotile/tile_rows.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/errors.hpp"
#include "paint/square_floor.hpp"

namespace mizmaze {
namespace {

/// The tile for any eight neighbors, whatever their corners.
constexpr std::array<blob::Tile, 256> kTileFor = [] {
  constexpr unsigned kSides = blob::North | blob::East | blob::South | blob::West;
  std::array<blob::Tile, 256> tiles{};
  for (unsigned neighbors = 0; neighbors < tiles.size(); ++neighbors) {
    const auto sides = static_cast<std::uint8_t>(neighbors & kSides);
    const unsigned mask = sides | (neighbors & std::rotl(sides, 1) & std::rotr(sides, 1));
    for (blob::Tile tile = 0; tile < blob::kTileCount; ++tile) {
      if (tile != blob::kFloorTile && blob::kMasks[tile] == mask) tiles[neighbors] = tile;
    }
  }
  return tiles;
}();

StateRows walls_of(const Subject& subject) {
  if (const auto* cave = std::get_if<Cave>(&subject)) {
    if (cave->depth == 1) return StateRows(subject);
    throw bad_input("a tile map is flat, and this cave is a volume; leave the depth out of --size");
  }
  const auto* maze = std::get_if<Maze>(&subject);
  if (maze == nullptr) throw bad_input("a tile map needs a cave or a maze, not an automaton");
  if (has_block_form(*maze)) return StateRows(subject);
  throw bad_input("a tile map needs a maze of square cells on one floor, without --weave");
}

}  // namespace

TileRows::TileRows(const Subject& subject) : walls_(walls_of(subject)), tiles_(size().width) {
  if (const auto* maze = std::get_if<Maze>(&subject)) {
    wrap_ = maze->grid().wrap();
    seam_ = 1;
    is_wall_outside_ = maze->grid().presence() != nullptr;
  } else {
    wrap_ = std::get<Cave>(subject).wrap;
  }
}

void TileRows::read_padded(std::int64_t y, std::vector<std::uint8_t>& padded) {
  const auto [width, height] = size();
  padded.assign(width + 2, is_wall_outside_ ? 1 : 0);
  if (y < 0 || y >= height) {
    if (!joins_top_and_bottom(wrap_)) return;
    y = y < 0 ? height - 1 - seam_ : seam_;
  }
  const auto row = static_cast<std::uint32_t>(y);
  std::span<const std::uint8_t> walls = walls_.bytes(row);
  std::ranges::copy(walls, padded.begin() + 1);
  if (!joins_left_and_right(wrap_)) return;
  if (is_twisted(wrap_)) walls = walls_.bytes(height - 1 - row);
  padded.front() = walls[width - 1 - seam_];
  padded.back() = walls[seam_];
}

std::span<const blob::Tile> TileRows::row(std::uint32_t y) {
  read_padded(std::int64_t{y} - 1, above_);
  read_padded(y, level_);
  read_padded(std::int64_t{y} + 1, below_);
  for (std::size_t x = 1; x <= tiles_.size(); ++x) {
    const unsigned neighbors = above_[x] * blob::North + above_[x + 1] * blob::NorthEast +
                               level_[x + 1] * blob::East + below_[x + 1] * blob::SouthEast +
                               below_[x] * blob::South + below_[x - 1] * blob::SouthWest +
                               level_[x - 1] * blob::West + above_[x - 1] * blob::NorthWest;
    tiles_[x - 1] = level_[x] != 0 ? kTileFor[neighbors] : blob::kNoTile;
  }
  return tiles_;
}

}  // namespace mizmaze
