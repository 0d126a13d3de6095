#pragma once

#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "mizmaze/range.hpp"

namespace mizmaze {

struct RuleDefinition;

enum class Neighborhood : std::uint8_t {
  Moore,       ///< A square.
  VonNeumann,  ///< A diamond.
  Hexagonal,   ///< The 3x3 square without its northeast and southwest corners.
  Circular,    ///< The cells nearer than the range and a half; only for Larger than Life.
};

/// A rule that counts the live cells up to `range` away.
struct LargerThanLife {
  static constexpr unsigned kMostRange = 500;

  unsigned range = 1;
  /// Whether a cell counts itself.
  bool counts_middle = false;
  /// Numbers of live cells.
  Range<std::uint32_t> survival;
  Range<std::uint32_t> birth;

  bool operator==(const LargerThanLife&) const = default;
};

/// How a 3x3 rule is written. One whose table does not fit its notation is written as a map.
enum class Notation : std::uint8_t {
  Counts,   ///< `B3/S23`, `B2-a/S12`, `345/2/4`.
  Map,      ///< `MAP` and the table in base 64.
  Wolfram,  ///< `W110`.
};

/// The rule of a two-dimensional automaton. The default is Conway's Life.
struct Rule {
  /// Whether a cell lives, for each 3x3 block around it. In the index, the block's cells are the
  /// binary digits in reading order: 256 is northwest, 16 the cell itself and 1 southeast.
  using Table = std::bitset<512>;

  /// With bit n of `birth`, a dead cell with n live neighbors is born. Likewise for `survival`.
  static Table totalistic(unsigned birth, unsigned survival,
                          Neighborhood neighborhood = Neighborhood::Moore);

  Table table = totalistic(0b1000, 0b1100);
  /// With more than two, a cell that does not survive passes through states 2, 3, ... to 0.
  unsigned states = 2;
  Neighborhood neighborhood = Neighborhood::Moore;
  Notation notation = Notation::Counts;
  /// If set, this takes the place of the table.
  std::optional<LargerThanLife> larger_than_life;
  /// Set by `parse` for a rule that the members above cannot hold, and then none may be changed.
  std::shared_ptr<const RuleDefinition> definition;

  /// Reads any usual spelling: `B3/S23`, `23/3`, `345/2/4`, `B2/S34H`, `B2-a/S12`, `MAP...`,
  /// `R5,C0,M1,S34..58,B34..45,NM`, `W110`, `LifeHistory`, or a name such as `life` or `wireworld`.
  /// It also takes the whole text of one of Golly's `.rule` files.
  static Rule parse(std::string_view text);
  /// The canonical spelling, which is Golly's.
  std::string to_string() const;
  /// The text of its `.rule` file, without comments and icons; empty if it is built in.
  std::string_view file_text() const;

  bool is_hexagonal() const { return neighborhood == Neighborhood::Hexagonal; }
  /// How many cells away a cell's farthest neighbor lies.
  unsigned reach() const { return larger_than_life ? larger_than_life->range : 1; }
  /// Whether cells are born in empty space.
  bool has_b0() const { return larger_than_life ? larger_than_life->birth.least == 0 : table[0]; }

  bool operator==(const Rule& other) const;
};

struct NamedRule {
  std::string_view name;
  std::string_view spelling;
  /// A few words on how it behaves.
  std::string_view description;
};

/// The names that `Rule::parse` knows.
std::span<const NamedRule> named_rules();

}  // namespace mizmaze
