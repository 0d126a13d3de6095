#include <algorithm>
#include <vector>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/picture/png.hpp"
#include "formats/picture/png_chunks.hpp"
#include "formats/picture/png_rules.hpp"
#include "host.hpp"

namespace mizmaze {
namespace {

constexpr std::size_t kWordBytes = 4;
constexpr std::size_t kHeaderBytes = 13;

Error damaged(const InputFile& file, std::string_view reason) {
  return bad_input("{} is a damaged PNG: {}", file.name, reason);
}

/// The decoder would take memory for any size, so the header is checked here first.
Size checked_size_of(const InputFile& file) {
  const std::vector<PngChunk> chunks = png_chunks(file);
  const PngChunk& header = chunks.front();
  if (header.type != "IHDR" || header.data.size() != kHeaderBytes ||
      std::ranges::count(chunks, header.type, &PngChunk::type) > 1)
    throw damaged(file, "it must start with one header");
  const Size size{big_endian(header.data), big_endian(header.data.substr(kWordBytes))};
  check_png_size(size, file);
  const auto depth = static_cast<std::uint8_t>(header.data[2 * kWordBytes]);
  const bool is_interlaced = header.data.back() != 0;
  // fast-png misreads these.
  if (is_interlaced && depth < 8) {
    throw bad_input("{} is interlaced, with under 8 bits a pixel; save it without interlacing",
                    file.name);
  }
  return size;
}

}  // namespace

Image read_png(const InputFile& file) {
  Image image{checked_size_of(file)};
  image.pixels.resize(image.size.area());
  if (!host_decode_png(file.content.data(), file.content.size()))
    throw damaged(file, printable(take_host_result()));
  if (host_result_size() != image.pixels.size() * sizeof(Color))
    throw damaged(file, "its pixels do not match its size");
  host_take_result(image.pixels.data());
  return image;
}

void read_png_rows(const InputFile& file, const TakeRow& take) {
  give_rows(read_png(file), take);
}

}  // namespace mizmaze
