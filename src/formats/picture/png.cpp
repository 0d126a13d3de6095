// libspng reads. Writing is done here, since no PNG library lets ISA-L compress the rows.

#include "formats/picture/png.hpp"

#include <spng.h>
#include <zlib.h>

#include <algorithm>
#include <memory>
#include <new>
#include <vector>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "formats/picture/deflate.hpp"
#include "formats/printer.hpp"

namespace mizmaze {
namespace {

using Bytes = std::vector<std::uint8_t>;

constexpr std::string_view kSignature = "\x89PNG\r\n\x1a\n";
constexpr std::string_view kRecipeKeyword = "mizmaze";

void append_big_endian(Bytes& bytes, std::uint64_t value) {
  for (int shift = 24; shift >= 0; shift -= 8) {
    bytes.push_back(static_cast<std::uint8_t>(value >> shift));
  }
}

void write_chunk(Sink& sink, std::string_view type, std::span<const std::uint8_t> data) {
  constexpr std::size_t kLengthBytes = 4;
  Bytes chunk;
  append_big_endian(chunk, data.size());
  for (const char letter : type) chunk.push_back(letter);
  chunk.insert(chunk.end(), data.begin(), data.end());
  append_big_endian(chunk, crc32_z(0, &chunk[kLengthBytes], chunk.size() - kLengthBytes));
  write_bytes(sink, chunk);
}

void write_header(const Raster& raster, Sink& sink) {
  std::uint8_t color_type = SPNG_COLOR_TYPE_INDEXED;
  if (raster.format == PixelFormat::Rgb) color_type = SPNG_COLOR_TYPE_TRUECOLOR;
  if (raster.format == PixelFormat::Rgba) color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
  Bytes header;
  append_big_endian(header, raster.size.width);
  append_big_endian(header, raster.size.height);
  header.push_back(raster.format == PixelFormat::Bit ? 1 : 8);
  header.push_back(color_type);
  header.resize(header.size() + 3);  // Compression, filtering and interlacing are all method 0.
  write_chunk(sink, "IHDR", header);
}

void write_palette(const std::vector<Color>& palette, Sink& sink) {
  Bytes colors;
  Bytes alphas;
  for (const Color color : palette) {
    for (const std::uint8_t channel : {color.red, color.green, color.blue})
      colors.push_back(channel);
    alphas.push_back(color.alpha);
  }
  write_chunk(sink, "PLTE", colors);
  if (std::ranges::min(alphas) < 255) write_chunk(sink, "tRNS", alphas);
}

void write_pixels(const Raster& raster, Sink& sink, const Context& context) {
  // Each row starts with its filter. One that repeats the row above is all zeros under "up".
  Bytes row(1 + raster.row_bytes());
  Bytes repeated_row(row.size());
  repeated_row.at(0) = SPNG_FILTER_UP;
  const std::uint32_t height = raster.size.height;
  const auto deflater = Deflater::for_input_of(
      std::uint64_t{row.size()} * height,
      [&](std::span<const std::uint8_t> data) { write_chunk(sink, "IDAT", data); });
  for (std::uint32_t y = 0; y < height;) {
    report(context, "writing", y, height);
    const std::uint32_t end = y + raster.draw_rows(y, std::span(row).subspan(1));
    deflater->add(row, ++y == height);
    while (y < end) deflater->add(repeated_row, ++y == height);
  }
}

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
  // Deflate packs at most 1,032 bytes into one, and a byte holds at most 8 pixels.
  constexpr std::uint64_t kMostPixelsAByte = std::uint64_t{1032} * 8;
  if (!is_png(file.content)) throw bad_input("{} is not a PNG; save it as one", file.name);
  spng_ihdr header{};
  check_status(spng_get_ihdr(png.get(), &header), file);
  const std::uint64_t pixels = std::uint64_t{header.width} * header.height;
  if (pixels > limits::kAnalyzedCells) {
    throw bad_input("{} has {}x{} pixels; the limit is {} in all", file.name, header.width,
                    header.height, with_commas(limits::kAnalyzedCells));
  }
  limits::checked_size(header.width, header.height, file.name);
  if (pixels > kMostPixelsAByte * file.content.size()) check_status(SPNG_IO_EOF, file);
  return header;
}

}  // namespace

bool is_png(std::string_view content) {
  return content.starts_with(kSignature);
}

void write_png(const Raster& raster, std::string_view recipe, Sink& sink, const Context& context) {
  sink.write(kSignature);
  write_header(raster, sink);
  if (!raster.palette.empty()) write_palette(raster.palette, sink);
  if (!recipe.empty()) {
    const std::string text = std::string(kRecipeKeyword) + '\0' + std::string(recipe);
    write_chunk(sink, "tEXt", Bytes(text.begin(), text.end()));
  }
  write_pixels(raster, sink, context);
  write_chunk(sink, "IEND", {});
}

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

void read_png_rows(const InputFile& file,
                   const std::function<void(Size, std::uint32_t, std::span<const Color>)>& take) {
  const Decoder png = open_decoder(file);
  const spng_ihdr header = read_header(png, file);
  const Size size{header.width, header.height};
  if (header.interlace_method != SPNG_INTERLACE_NONE) {
    const Image image = read_png(file);
    for (std::uint32_t y = 0; y < size.height; ++y)
      take(size, y, std::span(image.pixels).subspan(std::size_t{y} * size.width, size.width));
    return;
  }
  check_status(spng_decode_image(png.get(), nullptr, 0, SPNG_FMT_RGBA8,
                                 SPNG_DECODE_TRNS | SPNG_DECODE_PROGRESSIVE),
               file);
  std::vector<Color> row(size.width);
  for (std::uint32_t y = 0; y < size.height; ++y) {
    const int status = spng_decode_row(png.get(), row.data(), row.size() * sizeof(Color));
    if (status != SPNG_EOI) check_status(status, file);
    take(size, y, row);
  }
}

std::optional<std::string> read_png_recipe(const InputFile& file) {
  const Decoder png = open_decoder(file);
  std::uint32_t count = 0;
  const int status = spng_get_text(png.get(), nullptr, &count);
  if (status == SPNG_ECHUNKAVAIL) return std::nullopt;
  check_status(status, file);
  std::vector<spng_text> texts(count);
  spng_get_text(png.get(), texts.data(), &count);
  for (const spng_text& text : texts) {
    if (kRecipeKeyword == std::data(text.keyword)) return std::string(text.text, text.length);
  }
  return std::nullopt;
}

}  // namespace mizmaze
