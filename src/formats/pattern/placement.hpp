#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/pattern/find_rule.hpp"
#include "grid/window.hpp"
#include "mizmaze/geometry.hpp"
#include "mizmaze/pattern.hpp"

// Where a pattern file's cells go, by Golly's conventions. This is the same for every format.

namespace mizmaze {

/// The user's choices, which override the file's.
struct Placement {
  std::optional<Rule> rule;
  std::optional<Size> size;
  std::optional<Wrap> wrap;
  /// The unbounded plane, whatever grid the file names. There is then no size.
  bool is_unbounded = false;
  RuleSearch rule_search;
};

/// A bounded grid, or with neither value the unbounded plane.
struct GridChoice {
  std::optional<Size> size;
  std::optional<Wrap> wrap;
};

/// Reads what follows a rule's colon: `T64,48` is a torus, `K64*,48` and `K64,48*` are Klein
/// bottles, and `P64,48` does not wrap. With a `ring_height`, the endless tube `T64,0` is cut to a
/// ring, and `K64,0*` to a Moebius strip.
GridChoice parse_grid(std::string_view text, std::optional<std::uint64_t> ring_height = {});

struct RuleAndGrid {
  Rule rule;
  std::optional<Size> size;
  std::optional<Wrap> wrap;
  /// Whether it ends in a grid without bounds, such as `:P0,0`.
  bool is_unbounded = false;
};

/// Reads a rule that may end in a bounded grid, such as `B3/S23:T64,48`.
RuleAndGrid parse_rule_and_grid(std::string_view text, const RuleSearch& search);

/// What a file says of its cells' place. Their own coordinates start at (0, 0).
struct PatternLayout {
  /// The rule to run: the user's, else the file's, else Life.
  Rule rule;
  GridChoice grid;
  /// Where the file's (0, 0) lies on the plane.
  std::optional<Position> position;
  /// The size that the file claims; 0x0 if it claims none.
  Size declared;
  Bounds cells;
};

/// An empty grid, and the cell of it at which the file's (0, 0) belongs.
struct PlacedGrid {
  Pattern pattern;
  Position offset;
};

/// Makes a grid that holds all of the file's cells, or says why there is none.
PlacedGrid place_pattern(const PatternLayout& layout, const Placement& placement,
                         std::string_view file_name);

}  // namespace mizmaze
