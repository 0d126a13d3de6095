#include "formats/decoders/orientation.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace mizmaze {

int orientation_in_exif(std::string_view exif) {
  constexpr std::uint64_t kOrientationTag = 0x0112;
  constexpr std::uint64_t kEntryBytes = 12;
  const bool is_big_endian = exif.starts_with("MM");
  const auto number = [&](std::uint64_t at, std::size_t bytes) {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < bytes && at + bytes <= exif.size(); ++i) {
      const auto place = static_cast<std::size_t>(at + (is_big_endian ? i : bytes - 1 - i));
      value = value << 8 | static_cast<unsigned char>(exif[place]);
    }
    return value;
  };
  const std::uint64_t directory = number(4, 4);
  const std::uint64_t entries = number(directory, 2);
  for (std::uint64_t i = 0; i < entries; ++i) {
    const std::uint64_t entry = directory + 2 + i * kEntryBytes;
    if (number(entry, 2) != kOrientationTag) continue;
    const std::uint64_t orientation = number(entry + 8, 2);
    return orientation >= 1 && orientation <= 8 ? static_cast<int>(orientation) : 1;
  }
  return 1;
}

int orientation_of_png(std::string_view bytes) {
  // After the signature, each chunk has its length, its name, its data and a checksum.
  for (std::uint64_t at = 8; at + 8 <= bytes.size();) {
    const std::string_view chunk = bytes.substr(static_cast<std::size_t>(at));
    std::uint32_t length = 0;
    for (const char byte : chunk.substr(0, 4))
      length = length << 8 | static_cast<unsigned char>(byte);
    if (chunk.substr(4, 4) == "eXIf") return orientation_in_exif(chunk.substr(8, length));
    at += std::uint64_t{length} + 12;
  }
  return 1;
}

int orientation_of_webp(std::string_view bytes) {
  constexpr std::string_view kPrefix("Exif\0\0", 6);
  // After the file's head, each chunk has its name, its length, and its data made even.
  for (std::uint64_t at = 12; at + 8 <= bytes.size();) {
    const std::string_view chunk = bytes.substr(static_cast<std::size_t>(at));
    std::uint32_t length = 0;
    for (std::size_t i = 7; i >= 4; --i)
      length = length << 8 | static_cast<unsigned char>(chunk[i]);
    const std::string_view data = chunk.substr(8, length);
    if (chunk.starts_with("EXIF"))
      return orientation_in_exif(data.substr(data.starts_with(kPrefix) ? kPrefix.size() : 0));
    at += std::uint64_t{length} + length % 2 + 8;
  }
  return 1;
}

void give_upright_rows(const Image& stored, int orientation, const TakeRow& take) {
  const bool swaps_axes = orientation >= 5;
  const bool mirrors_x = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool mirrors_y =
      orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  const auto [width, height] = stored.size;
  const Size size = swaps_axes ? Size{height, width} : stored.size;
  // Several rows at once, since a turned picture is read down its columns.
  constexpr std::uint32_t kBandRows = 32;
  std::vector<Color> band(std::size_t{size.width} * kBandRows);
  for (std::uint32_t top = 0; top < size.height; top += kBandRows) {
    const std::uint32_t rows = std::min(kBandRows, size.height - top);
    for (std::uint32_t x = 0; x < size.width; ++x) {
      for (std::uint32_t row = 0; row < rows; ++row) {
        const std::size_t from_x = swaps_axes ? top + row : x;
        const std::size_t from_y = swaps_axes ? x : top + row;
        band[std::size_t{row} * size.width + x] =
            stored.pixels[(mirrors_y ? height - 1 - from_y : from_y) * width +
                          (mirrors_x ? width - 1 - from_x : from_x)];
      }
    }
    for (std::uint32_t row = 0; row < rows; ++row)
      take(size, top + row, std::span(band).subspan(std::size_t{row} * size.width, size.width));
  }
}

}  // namespace mizmaze
