#include <algorithm>
#include <vector>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/picture/png.hpp"
#include "formats/picture/png_rules.hpp"
#include "host.hpp"

namespace mizmaze {
namespace {

/// A chunk is its length, its type, its data and a checksum.
constexpr std::size_t kWordBytes = 4;
constexpr std::size_t kSignatureBytes = 8;
constexpr std::size_t kHeaderBytes = 13;

Error damaged(const InputFile& file, std::string_view reason) {
  return bad_input("{} is a damaged PNG: {}", file.name, reason);
}

std::uint32_t big_endian(std::string_view bytes) {
  std::uint32_t value = 0;
  for (const unsigned char byte : bytes.substr(0, kWordBytes)) value = value << 8 | byte;
  return value;
}

struct Chunk {
  std::string_view type;
  std::string_view data;
};

std::vector<Chunk> chunks_of(const InputFile& file) {
  check_is_png(file);
  std::string_view rest = std::string_view(file.content).substr(kSignatureBytes);
  std::vector<Chunk> chunks;
  while (chunks.empty() || chunks.back().type != "IEND") {
    const std::uint32_t length = big_endian(rest);
    if (rest.size() < 3 * kWordBytes || rest.size() - 3 * kWordBytes < length)
      throw damaged(file, "end of stream");
    chunks.push_back({rest.substr(kWordBytes, kWordBytes), rest.substr(2 * kWordBytes, length)});
    rest.remove_prefix(3 * kWordBytes + length);
  }
  return chunks;
}

/// The decoder would take memory for any size, so the header is checked here first.
Size checked_size_of(const InputFile& file) {
  const std::vector<Chunk> chunks = chunks_of(file);
  const Chunk& header = chunks.front();
  if (header.type != "IHDR" || header.data.size() != kHeaderBytes ||
      std::ranges::count(chunks, header.type, &Chunk::type) > 1)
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

void read_png_rows(const InputFile& file,
                   const std::function<void(Size, std::uint32_t, std::span<const Color>)>& take) {
  const Image image = read_png(file);
  const std::size_t width = image.size.width;
  for (std::uint32_t y = 0; y < image.size.height; ++y)
    take(image.size, y, std::span(image.pixels).subspan(y * width, width));
}

std::optional<std::string> read_png_recipe(const InputFile& file) {
  const std::string start = std::string(kPngRecipeKeyword) + '\0';
  for (const auto& [type, data] : chunks_of(file)) {
    if (type == "tEXt" && data.starts_with(start)) return std::string(data.substr(start.size()));
  }
  return std::nullopt;
}

}  // namespace mizmaze
