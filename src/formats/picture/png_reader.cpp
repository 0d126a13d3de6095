#include <spng.h>

#include <algorithm>
#include <memory>
#include <new>
#include <vector>

#include "base/errors.hpp"
#include "formats/picture/png.hpp"
#include "formats/picture/png_rules.hpp"

namespace mizmaze {
namespace {

using Decoder = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

Decoder open_decoder(const InputFile& file) {
  constexpr std::size_t kMostChunkBytes = std::size_t{1} << 26;
  Decoder png(spng_ctx_new(0), spng_ctx_free);
  if (!png) throw std::bad_alloc();
  spng_set_chunk_limits(png.get(), kMostChunkBytes, kMostChunkBytes);
  spng_set_png_buffer(png.get(), file.content.data(), file.content.size());
  return png;
}

void check_status(int status, const InputFile& file) {
  if (status == SPNG_EMEM) throw std::bad_alloc();
  if (status != SPNG_OK) {
    throw bad_input("{} is a damaged PNG: {}", file.name, spng_strerror(status));
  }
}

spng_ihdr read_header(const Decoder& png, const InputFile& file) {
  check_is_png(file);
  spng_ihdr header{};
  check_status(spng_get_ihdr(png.get(), &header), file);
  check_png_size({header.width, header.height}, file);
  return header;
}

}  // namespace

Image read_png(const InputFile& file) {
  const Decoder png = open_decoder(file);
  const spng_ihdr header = read_header(png, file);
  Image image{{header.width, header.height}};
  image.pixels.resize(image.size.area());
  check_status(
      spng_decode_image(png.get(), image.pixels.data(), image.pixels.size() * sizeof(Color),
                        SPNG_FMT_RGBA8, SPNG_DECODE_TRNS),
      file);
  return image;
}

void read_png_rows(const InputFile& file, const TakeRow& take) {
  const Decoder png = open_decoder(file);
  const spng_ihdr header = read_header(png, file);
  const Size size{header.width, header.height};
  if (header.interlace_method != SPNG_INTERLACE_NONE) {
    give_rows(read_png(file), take);
    return;
  }
  // libspng is slow to turn plain grays into colors, and most mazes are that.
  spng_trns transparency{};
  const bool is_gray = header.color_type == SPNG_COLOR_TYPE_GRAYSCALE && header.bit_depth <= 8 &&
                       spng_get_trns(png.get(), &transparency) != SPNG_OK;
  check_status(spng_decode_image(png.get(), nullptr, 0, is_gray ? SPNG_FMT_G8 : SPNG_FMT_RGBA8,
                                 SPNG_DECODE_PROGRESSIVE | (is_gray ? 0 : SPNG_DECODE_TRNS)),
               file);
  std::vector<Color> row(size.width);
  std::vector<std::uint8_t> grays(is_gray ? size.width : 0);
  for (std::uint32_t y = 0; y < size.height; ++y) {
    const int status = is_gray ? spng_decode_row(png.get(), grays.data(), grays.size())
                               : spng_decode_row(png.get(), row.data(), row.size() * sizeof(Color));
    if (status != SPNG_EOI) check_status(status, file);
    std::ranges::transform(grays, row.begin(),
                           [](std::uint8_t gray) { return Color{gray, gray, gray}; });
    take(size, y, row);
  }
}

}  // namespace mizmaze
