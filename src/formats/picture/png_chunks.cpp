#include "formats/picture/png_chunks.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "formats/picture/png.hpp"
#include "formats/picture/png_rules.hpp"

namespace mizmaze {
namespace {

constexpr std::size_t kPngWordBytes = 4;
constexpr std::size_t kPngSignatureBytes = 8;

}  // namespace

std::uint32_t big_endian(std::string_view bytes) {
  std::uint32_t value = 0;
  for (const unsigned char byte : bytes.substr(0, kPngWordBytes)) value = value << 8 | byte;
  return value;
}

std::vector<PngChunk> png_chunks(const InputFile& file) {
  // A chunk is its length, its type, its data and a checksum.
  constexpr std::size_t kFrameBytes = 3 * kPngWordBytes;
  check_is_png(file);
  std::string_view rest = std::string_view(file.content).substr(kPngSignatureBytes);
  std::vector<PngChunk> chunks;
  while (chunks.empty() || chunks.back().type != "IEND") {
    const std::uint32_t length = big_endian(rest);
    if (rest.size() < kFrameBytes || rest.size() - kFrameBytes < length)
      throw bad_input("{} is a damaged PNG: end of stream", file.name);
    chunks.push_back({rest.substr(kPngWordBytes, kPngWordBytes),
                      rest.substr(2 * kPngWordBytes, length),
                      rest.substr(0, kFrameBytes + length)});
    rest.remove_prefix(kFrameBytes + length);
  }
  return chunks;
}

std::optional<std::string> read_png_recipe(const InputFile& file) {
  const std::string start = std::string(kPngRecipeKeyword) + '\0';
  for (const PngChunk& chunk : png_chunks(file)) {
    if (chunk.type == "tEXt" && chunk.data.starts_with(start))
      return std::string(chunk.data.substr(start.size()));
  }
  return std::nullopt;
}

std::string png_without_metadata(const InputFile& file) {
  constexpr std::array<std::string_view, 5> kNeeded{"IHDR", "PLTE", "tRNS", "IDAT", "IEND"};
  std::string bare = file.content.substr(0, kPngSignatureBytes);
  for (const PngChunk& chunk : png_chunks(file)) {
    if (std::ranges::count(kNeeded, chunk.type) > 0) bare += chunk.whole;
  }
  return bare;
}

}  // namespace mizmaze
