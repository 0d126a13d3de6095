#pragma once

#include <string>
#include <string_view>

#include <optional>
#include "formats/pattern/placement.hpp"
#include "formats/text_input.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/io.hpp"

// Run-length encoded patterns, with Golly's extensions.

namespace mizmaze {

/// Golly's nearest grid to a ring is the endless tube `:T64,0`, on which a pattern runs the same
/// until it reaches the ring's top or bottom. This comment, and a number, supply the height.
inline constexpr std::string_view kRleRingComment = "#C mizmaze: a ring of height ";
/// Starts the rest of a comment that is too long for one line.
inline constexpr std::string_view kRleContinuation = "#C+";
/// How much of that comment, which is ASCII, each line holds.
inline constexpr std::size_t kRleCommentPiece = 67;
/// States 1 to 24 are `A` to `X`, and each further 24 repeat those letters after one of `p` to `y`.
inline constexpr unsigned kRleStateLetters = 24;

/// Whether the first line that is no comment starts with `x =`.
bool has_rle_header(std::string_view text);

Pattern read_rle(const TextInput& input, const Placement& placement, const Context& context);

std::optional<std::string> read_rle_recipe(const TextInput& input);

/// As in `B3/S23:T64,48`.
std::string rule_and_grid_text(const Pattern& pattern);

/// `comment` carries a recipe, or is empty. A bounded grid is written whole, and named after the
/// rule. The file of a rule that has one follows the cells.
void write_rle(const Pattern& pattern, std::string_view comment, Sink& sink);

/// Without the pattern's notes, and without the file of its rule.
void write_rle_cells(const Pattern& pattern, Sink& sink);

}  // namespace mizmaze
