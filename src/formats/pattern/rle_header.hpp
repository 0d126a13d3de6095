#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/pattern/placement.hpp"
#include "formats/text_input.hpp"

namespace mizmaze {

/// All that stands above an RLE file's cells. The views are of the input's text.
struct RleHeader {
  std::string comments;
  /// Not yet parsed, as the user may override a rule or a grid that we lack.
  std::string_view rule;
  std::string_view grid;
  std::optional<std::uint64_t> ring_height;
  std::optional<Position> position;
  std::uint64_t generation = 0;
  Size declared;
  /// The rest of the file.
  std::string_view body;
};

RleHeader read_rle_header(const TextInput& input);

}  // namespace mizmaze
