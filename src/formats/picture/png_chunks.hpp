#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "mizmaze/io.hpp"

namespace mizmaze {

/// Views of the file.
struct PngChunk {
  std::string_view type;
  std::string_view data;
  /// With its length and its checksum.
  std::string_view whole;
};

/// Up to the last, `IEND`. Throws if the file ends before that.
std::vector<PngChunk> png_chunks(const InputFile& file);

/// The number in the first four bytes.
std::uint32_t big_endian(std::string_view bytes);

}  // namespace mizmaze
