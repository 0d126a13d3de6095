#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/pattern/placement.hpp"
#include "formats/text_input.hpp"

// What the readers of all pattern formats share.

namespace mizmaze {

/// What a file says besides its cells. The views are of the input's text.
struct PatternHead {
  /// Not yet parsed, as the user may override a rule or a grid that we lack.
  std::string_view rule;
  std::string_view grid;
  std::optional<std::uint64_t> ring_height;
  /// For a format that does not name its grid in the rule.
  GridChoice board;
  std::optional<BigPosition> position;
  BigInt generation;
  Size declared;
  PatternNotes notes;

  /// Takes a rule that may end in a grid.
  void set_rule(std::string_view text);
  const Rule& chosen_rule(const TextInput& input, const Placement& placement) const;
  /// Whether the file's own rule is History or Super.
  bool has_marks() const;
  /// Whether the cells go on the unbounded plane.
  bool is_for_plane(const TextInput& input, const Placement& placement) const;
  /// An empty grid that holds cells with these bounds.
  PlacedGrid place(const TextInput& input, const Placement& placement, const Bounds& cells) const;
  /// Takes the pattern of that grid the rest of the way, if its position is too far for a `corner`.
  Pattern moved_out(Pattern pattern) const;
  GridChoice chosen_grid(const TextInput& input, const Placement& placement) const;

  /// Spares reading a rule's file twice.
  mutable std::optional<Rule> found_rule;
};

std::int64_t read_coordinate(const TextInput& input, std::string_view text);
BigInt read_big_coordinate(const TextInput& input, std::string_view text);
BigInt read_generation(const TextInput& input, std::string_view text);
/// Throws unless the rule has this state. `part` is where the file names it. A rule of two states
/// takes cells that have marks as just alive or dead.
unsigned checked_state(const TextInput& input, std::string_view part, std::uint64_t state,
                       const Rule& rule, bool has_marks = false);

void set_run(Cells& cells, Position offset, const Streak& run);

/// Gathers cells in any order, for the formats that take at least a character for each run.
class CellList {
 public:
  void add(Position start, std::uint32_t length = 1, unsigned state = 1);
  Pattern into_pattern(const TextInput& input, const PatternHead& head,
                       const Placement& placement) const;

 private:
  /// These keep only the low 32 bits of each coordinate. That is enough once the offset to the grid
  /// is added, since no grid is as wide as that.
  std::vector<Streak> runs_;
  /// The bounding box, in full coordinates: its first cell, and the one past its last.
  Position first_;
  Position end_;
};

}  // namespace mizmaze
