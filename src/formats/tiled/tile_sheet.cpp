#include "formats/tiled/tile_sheet.hpp"

#include <cstring>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/autotile/blob.hpp"
#include "formats/autotile/starter_sheet.hpp"
#include "formats/picture/png.hpp"

namespace mizmaze {
namespace {

/// An empty private chunk, with its checksum. Its last letter tells editors to drop it when they
/// change a pixel, so a sheet that has it can be replaced without loss.
constexpr std::string_view kStarterMark{"\0\0\0\0mzST\114\376\206\076", 12};
/// After the signature and the header chunk.
constexpr std::size_t kStarterMarkPlace = 33;

}  // namespace

bool is_starter_sheet(const InputFile& file) {
  return file.content.find(kStarterMark) == kStarterMarkPlace;
}

InputFile starter_sheet_file(const Style& style) {
  const Image sheet = paint_starter_sheet(style);
  Raster raster{.size = sheet.size, .format = PixelFormat::Rgba};
  raster.draw_rows = [&](std::uint32_t y, std::span<std::uint8_t> pixels) {
    std::memcpy(pixels.data(), &sheet.pixels[std::size_t{y} * sheet.size.width],
                raster.row_bytes());
    return 1U;
  };
  StringSink png;
  write_png(raster, {}, png, {});
  png.text.insert(kStarterMarkPlace, kStarterMark);
  return {"the starter sheet", std::move(png.text)};
}

Image read_tile_sheet(const InputFile& file, const Style& style) {
  if (!is_png(file.content)) throw bad_input("--tile-sheet: {} is not a PNG", printable(file.name));
  Image sheet = read_png(file);
  const std::uint32_t side = sheet.size.width / blob::kSheet.width;
  if (sheet.size != Size{blob::kSheet.width * side, blob::kSheet.height * side}) {
    throw bad_input(
        "--tile-sheet: {} is {}x{} pixels, which is not 12x4 square tiles, as 192x64 would be\n"
        "{}{} writes level-tiles.png to paint over",
        printable(file.name), sheet.size.width, sheet.size.height,
        own_words(sheet.size.width == sheet.size.height ? "a 4x4 sheet is for --tileset; " : ""),
        phrase("save a map", "mizmaze cave -o level.tmx"));
  }
  if (style.cell.value_or(side) != side) {
    throw bad_input("--cell is {}, but the tiles of {} have {} pixels; leave --cell out",
                    *style.cell, printable(file.name), side);
  }
  return sheet;
}

std::optional<Image> sheet_in(const InputFile& file) {
  try {
    return read_tile_sheet(file, {});
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace mizmaze
