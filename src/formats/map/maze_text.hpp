#pragma once

#include <optional>

#include "formats/map/block_map.hpp"
#include "formats/text_input.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// A maze drawn in characters: `+---+` lines in any width, box drawing, the underscore style, or
/// blocks. Empty if the text holds no drawing.
std::optional<BlockMap> read_maze_text(const TextInput& input);

/// A cave's slices of `#` and `.`, with a blank line between them. Empty if the text is not that.
std::optional<Cave> read_slices_text(const TextInput& input);

}  // namespace mizmaze
