#include "draw/raster.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "base/bit_bytes.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

BitPlane::Word with_each_byte_reversed(BitPlane::Word word) {
  word = ((word & 0x0f0f0f0f0f0f0f0f) << 4) | ((word >> 4) & 0x0f0f0f0f0f0f0f0f);
  word = ((word & 0x3333333333333333) << 2) | ((word >> 2) & 0x3333333333333333);
  return ((word & 0x5555555555555555) << 1) | ((word >> 1) & 0x5555555555555555);
}

}  // namespace

Raster stack(Raster top, Raster bottom) {
  const std::uint32_t split = top.size.height;
  top.size = checked_picture_size(top.size.width, std::uint64_t{split} + bottom.size.height);
  top.draw_rows = [split, upper = std::move(top.draw_rows), lower = std::move(bottom.draw_rows)](
                      std::uint32_t y, std::span<std::uint8_t> pixels) {
    return y < split ? upper(y, pixels) : lower(y - split, pixels);
  };
  return top;
}

void pack_bits(std::span<const BitPlane::Word> words, std::span<std::uint8_t> bytes) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::size_t kWordBytes = sizeof(BitPlane::Word);
  // Apart from the rest, the whole words become SIMD.
  const std::size_t whole = bytes.size() / kWordBytes;
  for (std::size_t i = 0; i < whole; ++i) {
    const BitPlane::Word word = with_each_byte_reversed(words[i]);
    std::memcpy(&bytes[i * kWordBytes], &word, kWordBytes);
  }
  if (const std::span<std::uint8_t> rest = bytes.subspan(whole * kWordBytes); !rest.empty())
    copy_up_to_eight(with_each_byte_reversed(words[whole]), rest.size(), rest.data());
}

Size checked_picture_size(std::uint64_t width, std::uint64_t height, std::uint64_t most_pixels) {
  if (std::max(width, height) > limits::kPictureSide || width * height > most_pixels) {
    throw bad_input(
        "a picture of {}x{} pixels is too large; the limit is {} a side and {} in all\n"
        "use a smaller --cell or --size",
        width, height, with_commas(limits::kPictureSide), with_commas(most_pixels));
  }
  return {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
}

void for_each_row(const Raster& raster,
                  const std::function<void(std::uint32_t y, std::span<const Color> row)>& take) {
  std::vector<std::uint8_t> bytes(raster.row_bytes());
  std::vector<Color> row(raster.size.width);
  const auto fill = [&](auto color_at) {
    for (std::size_t x = 0; x < row.size(); ++x) row[x] = color_at(x);
  };
  for (std::uint32_t y = 0; y < raster.size.height;) {
    const std::uint32_t end = std::min(y + raster.draw_rows(y, bytes), raster.size.height);
    if (raster.format == PixelFormat::Bit) {
      fill([&](std::size_t x) { return raster.palette[(bytes[x / 8] >> (7 - x % 8)) & 1]; });
    } else if (raster.format == PixelFormat::Index) {
      fill([&](std::size_t x) { return raster.palette[bytes[x]]; });
    } else if (raster.format == PixelFormat::Rgb) {
      fill([&](std::size_t x) { return Color{bytes[3 * x], bytes[3 * x + 1], bytes[3 * x + 2]}; });
    } else {
      fill([&](std::size_t x) {
        return Color{bytes[4 * x], bytes[4 * x + 1], bytes[4 * x + 2], bytes[4 * x + 3]};
      });
    }
    for (; y < end; ++y) take(y, row);
  }
}

}  // namespace mizmaze
