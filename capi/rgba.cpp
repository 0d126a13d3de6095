#include "rgba.hpp"

#include <algorithm>
#include <vector>

#include "base/work.hpp"

namespace mizmaze::capi {
namespace {

void expand_row(const Raster& raster, std::span<const std::uint8_t> row, std::span<Color> pixels) {
  for (std::size_t x = 0; x < pixels.size(); ++x) {
    switch (raster.format) {
      case PixelFormat::Bit:
        pixels[x] = raster.palette[(row[x / 8] >> (7 - x % 8)) & 1];
        break;
      case PixelFormat::Index:
        pixels[x] = raster.palette[row[x]];
        break;
      case PixelFormat::Rgb:
        pixels[x] = {row[3 * x], row[3 * x + 1], row[3 * x + 2]};
        break;
      case PixelFormat::Rgba:
        pixels[x] = {row[4 * x], row[4 * x + 1], row[4 * x + 2], row[4 * x + 3]};
        break;
    }
  }
}

}  // namespace

mizmaze_buffer rgba_of(const Raster& raster, const Context& context) {
  const auto [width, height] = raster.size;
  std::string room = room_for(raster.size, sizeof(Color));
  std::span<Color> rest(reinterpret_cast<Color*>(room.data()), raster.size.area());
  std::vector<std::uint8_t> row(raster.row_bytes());
  std::vector<Color> pixels(width);
  for (std::uint32_t y = 0; y < height;) {
    report(context, "painting", y, height);
    const std::uint32_t end = y + raster.draw_rows(y, row);
    expand_row(raster, row, pixels);
    for (; y < end; ++y) {
      std::ranges::copy(pixels, rest.begin());
      rest = rest.subspan(width);
    }
  }
  return buffer_of(std::move(room), raster.size);
}

}  // namespace mizmaze::capi
