#pragma once

#include <string>
#include <string_view>

#include "formats/pattern/pattern_head.hpp"
#include "formats/text_input.hpp"

namespace mizmaze {

/// All that stands above an RLE file's cells. The views are of the input's text.
struct RleHeader : PatternHead {
  /// The comment that carries it, with the lines that `write_rle` broke rejoined.
  std::string recipe_comment;
  /// The rest of the file.
  std::string_view body;
};

RleHeader read_rle_header(const TextInput& input);

}  // namespace mizmaze
