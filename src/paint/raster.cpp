#include "paint/raster.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/bit_bytes.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace mizmaze {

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
  for (std::size_t at = 0; at < bytes.size(); at += sizeof(BitPlane::Word)) {
    // Reverses the bits within each byte.
    BitPlane::Word word = words[at / sizeof(BitPlane::Word)];
    word = ((word & 0x0f0f0f0f0f0f0f0f) << 4) | ((word >> 4) & 0x0f0f0f0f0f0f0f0f);
    word = ((word & 0x3333333333333333) << 2) | ((word >> 2) & 0x3333333333333333);
    word = ((word & 0x5555555555555555) << 1) | ((word >> 1) & 0x5555555555555555);
    copy_up_to_eight(word, bytes.size() - at, &bytes[at]);
  }
}

Size checked_picture_size(std::uint64_t width, std::uint64_t height) {
  if (std::max(width, height) > limits::kPictureSide || width * height > limits::kPixels) {
    throw bad_input(
        "a picture of {}x{} pixels is too large; the limit is {} a side and {} in all\n"
        "use a smaller --cell or --size",
        width, height, with_commas(limits::kPictureSide), with_commas(limits::kPixels));
  }
  return {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
}

}  // namespace mizmaze
