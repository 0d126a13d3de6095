#include "formats/maze/picture_walls.hpp"

#include <algorithm>
#include <utility>

#include "base/work.hpp"
#include "formats/picture/png.hpp"

namespace mizmaze {
namespace {

/// Lighter than white, so that anything opaque stands out from it.
constexpr int kClear = 300;
constexpr int kMiddle = 128;

int lightness(Color color) {
  if (color.alpha < 128) return kClear;
  return (299 * color.red + 587 * color.green + 114 * color.blue) / 1000;
}

bool is_gray(Color color) {
  const auto [least, most] = std::minmax({color.red, color.green, color.blue});
  return most - least < 64;
}

struct Shades {
  BitPlane dark;
  BitPlane dark_gray;
  int darkest = kClear;
  int lightest = 0;
};

Shades shades_below(int threshold, const InputFile& file, const Context& context) {
  Shades shades;
  read_png_rows(file, [&](Size size, std::uint32_t y, std::span<const Color> row) {
    report(context, "reading", y, size.height);
    if (y == 0) shades.dark = shades.dark_gray = BitPlane(size);
    for (std::uint32_t begin = 0; begin < size.width; begin += BitPlane::kWordBits) {
      BitPlane::Word dark = 0;
      BitPlane::Word gray = 0;
      for (std::uint32_t i = 0; i < std::min(BitPlane::kWordBits, size.width - begin); ++i) {
        const int light = lightness(row[begin + i]);
        shades.darkest = std::min(shades.darkest, light);
        shades.lightest = std::max(shades.lightest, light);
        dark |= static_cast<BitPlane::Word>(light < threshold) << i;
        gray |= static_cast<BitPlane::Word>(is_gray(row[begin + i])) << i;
      }
      shades.dark.row(y)[begin / BitPlane::kWordBits] = dark;
      shades.dark_gray.row(y)[begin / BitPlane::kWordBits] = dark & gray;
    }
  });
  return shades;
}

}  // namespace

BitPlane walls_in_png(const InputFile& file, const Context& context) {
  Shades shades = shades_below(kMiddle, file, context);
  const bool is_faint = shades.darkest >= kMiddle || shades.lightest < kMiddle;
  if (is_faint && shades.darkest < shades.lightest)
    shades = shades_below((shades.darkest + shades.lightest + 1) / 2, file, context);
  const bool has_gray_walls = 4 * shades.dark_gray.count() >= shades.dark.count();
  return std::move(has_gray_walls ? shades.dark_gray : shades.dark);
}

}  // namespace mizmaze
