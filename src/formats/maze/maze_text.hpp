#pragma once

#include <optional>

#include "formats/maze/block_map.hpp"
#include "formats/text_input.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// A maze drawn in characters: `+---+` lines in any width, box drawing, the underscore style, or
/// blocks. Empty if the text holds no drawing.
std::optional<BlockMap> read_maze_text(const TextInput& input);

/// A cave's slices of `#` and `.`, with a blank line between them. Empty if the text is not that.
std::optional<Cave> read_slices_text(const TextInput& input);

/// `#` and spaces, with `S`, `E`, and `+` on the solution. A cave is written as in `txt`.
void write_block_text(const Figure& figure, Sink& sink, const Context& context);
void write_box_text(const Figure& figure, Sink& sink, const Context& context);
/// As micromouse contests draw theirs: `o---o`, with `S` and `G`.
void write_mouse_text(const Figure& figure, Sink& sink, const Context& context);
void write_underscore_text(const Figure& figure, Sink& sink, const Context& context);

}  // namespace mizmaze
