#include "formats/map/picture_walls.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "base/work.hpp"

namespace mizmaze {
namespace {

/// Lighter than white, so that anything opaque stands out from it.
constexpr int kClear = 300;
constexpr int kMiddle = 128;

int lightness(const Color& color) {
  const int opaque = (77 * color.red + 150 * color.green + 29 * color.blue) >> 8;
  return color.alpha < 128 ? kClear : opaque;
}

bool is_gray(const Color& color) {
  const int least = std::min<int>(std::min<int>(color.red, color.green), color.blue);
  const int most = std::max<int>(std::max<int>(color.red, color.green), color.blue);
  return most - least < 64;
}

struct Shades {
  BitPlane dark;
  BitPlane dark_gray;
  int darkest = kClear;
  int lightest = 0;
};

/// Bit i is flag i, each of which is 0 or 1.
BitPlane::Word pack(const std::array<std::uint8_t, BitPlane::kWordBits>& flags) {
  // The product gathers the lowest bit of each of eight bytes in its top byte.
  constexpr std::uint64_t kGather = 0x0102040810204080;
  const auto eights = std::bit_cast<std::array<std::uint64_t, 8>>(flags);
  BitPlane::Word word = 0;
  for (std::size_t i = 0; i < eights.size(); ++i) word |= (eights[i] * kGather) >> 56 << (8 * i);
  return word;
}

/// A word's pixels at a time, in a loop without branches that compilers vectorize.
void add_word(Shades& shades, std::span<const Color> pixels, int threshold, std::uint32_t y,
              std::size_t word) {
  std::array<std::uint8_t, BitPlane::kWordBits> dark{};
  std::array<std::uint8_t, BitPlane::kWordBits> gray{};
  int darkest = shades.darkest;
  int lightest = shades.lightest;
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    const int light = lightness(pixels[i]);
    darkest = std::min(darkest, light);
    lightest = std::max(lightest, light);
    dark[i] = light < threshold ? 1 : 0;
    gray[i] = is_gray(pixels[i]) ? 1 : 0;
  }
  shades.darkest = darkest;
  shades.lightest = lightest;
  shades.dark.row(y)[word] = pack(dark);
  shades.dark_gray.row(y)[word] = pack(dark) & pack(gray);
}

Shades shades_below(int threshold, const PixelRows& picture, const Context& context) {
  Shades shades;
  picture([&](Size size, std::uint32_t y, std::span<const Color> row) {
    report(context, "reading", y, size.height);
    if (y == 0) shades.dark = shades.dark_gray = BitPlane(size);
    for (std::size_t word = 0; !row.empty(); ++word) {
      const std::size_t count = std::min<std::size_t>(BitPlane::kWordBits, row.size());
      add_word(shades, row.first(count), threshold, y, word);
      row = row.subspan(count);
    }
  });
  return shades;
}

}  // namespace

BitPlane walls_in_picture(const PixelRows& picture, const Context& context) {
  Shades shades = shades_below(kMiddle, picture, context);
  const bool is_faint = shades.darkest >= kMiddle || shades.lightest < kMiddle;
  if (is_faint && shades.darkest < shades.lightest)
    shades = shades_below((shades.darkest + shades.lightest + 1) / 2, picture, context);
  const bool has_gray_walls = 4 * shades.dark_gray.count() >= shades.dark.count();
  return std::move(has_gray_walls ? shades.dark_gray : shades.dark);
}

}  // namespace mizmaze
