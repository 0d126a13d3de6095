#include "formats/autotile/tile_rows.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "base/errors.hpp"
#include "figure/views.hpp"

namespace mizmaze {
namespace {

constexpr unsigned kSides = blob::North | blob::East | blob::South | blob::West;

/// The tile for any eight neighbors, whatever their corners.
constexpr std::array<blob::Tile, 256> kTileFor = [] {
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

constexpr std::string_view kTileMap = "a tile map";

StateRows walls_of(const Figure& figure) {
  size_in_tiles(figure.subject());
  return rows_of(figure.subject());
}

bool fits(const Surroundings& round, Size size) {
  return round.above.size() == size.width + 2 && round.below.size() == size.width + 2 &&
         round.left.size() == size.height && round.right.size() == size.height;
}

}  // namespace

Size size_in_tiles(const Subject& subject) {
  const auto views = views_of(subject);
  views->map(kTileMap);
  return views->rows().size();
}

TileBorder border_of(const Figure& figure) {
  const Size size = size_in_tiles(figure.subject());
  const MapView map = views_of(figure.subject())->map(kTileMap);
  TileBorder border{
      .wrap = map.wrap, .is_block_form = map.is_block_form, .is_wall_outside = map.is_wall_outside};
  if (const auto& surroundings = figure.style().surroundings) {
    if (Surroundings round = surroundings(); fits(round, size))
      border.surroundings = std::move(round);
  }
  return border;
}

TileRows::TileRows(const Figure& figure) : TileRows(walls_of(figure), border_of(figure)) {}

TileRows::TileRows(StateRows walls, TileBorder border)
    : walls_(std::move(walls)), border_(std::move(border)), tiles_(size().width) {
  if (border_.surroundings && !fits(*border_.surroundings, size())) border_.surroundings.reset();
}

void TileRows::read_padded(std::int64_t y, std::vector<std::uint8_t>& padded) {
  const auto [width, height] = size();
  const std::optional<Surroundings>& round = border_.surroundings;
  // What lies across a seam that shows on both sides is one further in.
  const std::uint32_t seam = border_.is_block_form && width > 1 && height > 1 ? 1 : 0;
  padded.assign(width + 2, border_.is_wall_outside ? 1 : 0);
  if (y < 0 || y >= height) {
    if (round) std::ranges::copy(y < 0 ? round->above : round->below, padded.begin());
    if (!joins_top_and_bottom(border_.wrap)) return;
    y = y < 0 ? height - 1 - seam : seam;
  }
  const auto row = static_cast<std::uint32_t>(y);
  std::span<const std::uint8_t> walls = walls_.bytes(row);
  std::ranges::copy(walls, padded.begin() + 1);
  if (round) {
    padded.front() = round->left[row] ? 1 : 0;
    padded.back() = round->right[row] ? 1 : 0;
  }
  if (!joins_left_and_right(border_.wrap)) return;
  if (is_twisted(border_.wrap)) walls = walls_.bytes(height - 1 - row);
  padded.front() = walls[width - 1 - seam];
  padded.back() = walls[seam];
}

std::span<const blob::Tile> TileRows::row(std::uint32_t y) {
  read_padded(std::int64_t{y} - 1, above_);
  read_padded(y, level_);
  read_padded(std::int64_t{y} + 1, below_);
  const bool drops_lone_posts = border_.is_block_form && !border_.keeps_lone_posts && y % 2 == 0;
  for (std::size_t x = 1; x <= tiles_.size(); ++x) {
    const unsigned neighbors = above_[x] * blob::North + above_[x + 1] * blob::NorthEast +
                               level_[x + 1] * blob::East + below_[x + 1] * blob::SouthEast +
                               below_[x] * blob::South + below_[x - 1] * blob::SouthWest +
                               level_[x - 1] * blob::West + above_[x - 1] * blob::NorthWest;
    const bool is_dropped = drops_lone_posts && x % 2 == 1 && (neighbors & kSides) == 0;
    tiles_[x - 1] = level_[x] != 0 && !is_dropped ? kTileFor[neighbors] : blob::kNoTile;
  }
  return tiles_;
}

void TileRows::copy_to(std::span<std::uint8_t> all) {
  auto next = all.begin();
  for (std::uint32_t y = 0; y < size().height; ++y) {
    for (const blob::Tile tile : row(y)) *next++ = static_cast<std::uint8_t>(tile + 1);
  }
}

}  // namespace mizmaze
