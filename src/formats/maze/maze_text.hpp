#pragma once

#include <optional>

#include "formats/maze/block_map.hpp"
#include "formats/text_input.hpp"

namespace mizmaze {

/// A maze drawn in characters: `+---+` lines in any width, box drawing, the underscore style, or
/// blocks. Empty if the text holds no drawing.
std::optional<BlockMap> read_maze_text(const TextInput& input);

}  // namespace mizmaze
