#pragma once

#include <string>
#include <string_view>

#include "formats/pattern/placement.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/io.hpp"

// Run-length encoded patterns, with Golly's extensions.

namespace mizmaze {

/// Golly's nearest grid to a ring is the endless tube `:T64,0`, on which a pattern runs the same
/// until it reaches the ring's top or bottom. This comment, and a number, supply the height.
inline constexpr std::string_view kRleRingComment = "#C mizmaze: a ring of height ";
/// Starts the rest of a comment that is too long for one line.
inline constexpr std::string_view kRleContinuation = "#C+";
/// States 1 to 24 are `A` to `X`, and each further 24 repeat those letters after one of `p` to `y`.
inline constexpr unsigned kRleStateLetters = 24;

/// Whether the first line that is no comment starts with `x =`.
bool has_rle_header(std::string_view text);

Pattern read_rle(const InputFile& file, const Placement& placement, const Context& context);

/// The `#C` lines above the cells, each ended by `\n`, with those that `write_rle` broke rejoined.
std::string read_rle_comments(const InputFile& file);

/// As in `B3/S23:T64,48`.
std::string rule_and_grid_text(const Pattern& pattern);

/// Each line of `comments` becomes a `#C` line. A bounded grid is written whole, and named after
/// the rule.
void write_rle(const Pattern& pattern, std::string_view comments, Sink& sink);

}  // namespace mizmaze
