#include "formats/autotile/autotile_picture.hpp"

#include <cstring>
#include <utility>

#include "draw/color.hpp"
#include "formats/autotile/tile_rows.hpp"

namespace mizmaze {
namespace {

/// `value * share / 255`, rounded as Tiled rounds it.
unsigned scaled(unsigned value, unsigned share) {
  const unsigned product = value * share;
  return (product + (product >> 8) + 128) >> 8;
}

Color on_floor(Color wall, Color floor) {
  if (floor.alpha != 255) return over(wall, floor);
  const auto mixed = [&](std::uint8_t upper, std::uint8_t lower) {
    return static_cast<std::uint8_t>(scaled(upper, wall.alpha) + scaled(lower, 255 - wall.alpha));
  };
  return {mixed(wall.red, floor.red), mixed(wall.green, floor.green), mixed(wall.blue, floor.blue)};
}

/// One row of a tile's pixels.
std::span<Color> line_of(Image& sheet, unsigned tile, std::size_t line) {
  const std::size_t side = sheet.size.width / blob::kSheet.width;
  const std::size_t y = tile / blob::kSheet.width * side + line;
  return std::span(sheet.pixels)
      .subspan(y * sheet.size.width + tile % blob::kSheet.width * side, side);
}

void lay_walls_on_floor(Image& sheet, std::uint32_t side) {
  for (unsigned tile = 0; tile < blob::kTileCount; ++tile) {
    if (tile == blob::kFloorTile) continue;
    for (std::uint32_t y = 0; y < side; ++y) {
      const std::span<Color> wall = line_of(sheet, tile, y);
      const std::span<Color> floor = line_of(sheet, blob::kFloorTile, y);
      for (std::uint32_t x = 0; x < side; ++x) wall[x] = on_floor(wall[x], floor[x]);
    }
  }
}

}  // namespace

Raster paint_autotiled(TileRows rows, Image sheet) {
  const std::uint32_t side = sheet.size.width / blob::kSheet.width;
  Raster raster{.size = checked_picture_size(std::uint64_t{rows.size().width} * side,
                                             std::uint64_t{rows.size().height} * side),
                .format = PixelFormat::Rgba};
  lay_walls_on_floor(sheet, side);
  raster.draw_rows = [side, rows = std::move(rows), sheet = std::move(sheet)](
                         std::uint32_t y, std::span<std::uint8_t> pixels) mutable {
    for (const blob::Tile tile : rows.row(y / side)) {
      const std::span<Color> line =
          line_of(sheet, tile == blob::kNoTile ? blob::kFloorTile : tile, y % side);
      std::memcpy(pixels.data(), line.data(), line.size_bytes());
      pixels = pixels.subspan(line.size_bytes());
    }
    return 1U;
  };
  return raster;
}

}  // namespace mizmaze
