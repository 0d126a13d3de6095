#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mizmaze/big_int.hpp"
#include "mizmaze/cells.hpp"
#include "mizmaze/geometry.hpp"
#include "mizmaze/rule.hpp"

namespace mizmaze {

struct CellTree;

/// How long each cell has been alive, from 1 to `kOldest`. Higher numbers count the generations
/// since it died, until its trail has faded to 0. These are for pictures, and a later
/// release may change the constants.
struct Ages {
  static constexpr std::uint8_t kOldest = 32;
  static constexpr std::uint8_t kLongestTrail = 24;
  static constexpr unsigned kStates = 1 + kOldest + kLongestTrail;

  Cells cells;
  /// On the unbounded plane, where they lie. Trails reach past the pattern's bounding box.
  Position corner;

  bool operator==(const Ages&) const = default;
};

/// Cells side by side in one state, which is not 0.
struct Streak {
  std::uint32_t x = 0;
  std::uint32_t y = 0;
  std::uint32_t length = 1;
  std::uint8_t state = 1;

  bool operator==(const Streak&) const = default;
};

/// How a pattern ends.
struct Fate {
  enum class Kind : std::uint8_t {
    Extinct,
    StillLife,
    Oscillator,
    Spaceship,
    /// The cells do not repeat, but their number has long done so, as when gliders fly off.
    PeriodicPopulation,
  };

  Kind kind = Kind::Extinct;
  /// The first generation of which this is true.
  std::uint64_t since = 0;
  /// 0 if it is extinct.
  std::uint64_t period = 0;
  /// How far a spaceship moves in one period.
  Position displacement;

  bool operator==(const Fate&) const = default;
};

/// What a pattern's file says about it in words.
struct PatternNotes {
  std::string name;
  std::string author;
  /// A line each.
  std::vector<std::string> comments;

  bool operator==(const PatternNotes&) const = default;
};

/// Cells, and the rule that they live by. Beyond a side that does not wrap, all
/// cells are dead.
struct Pattern {
  Cells cells;
  Rule rule;
  Wrap wrap = Wrap::None;
  std::uint64_t generation = 0;
  /// Set on the unbounded plane, where `cells` is the pattern's bounding box: its top left cell.
  /// With B0, the cells there are those that differ from the empty space around them.
  std::optional<Position> corner;
  /// Set by `advance_with_ages`. Pictures then show these in place of the states.
  std::optional<Ages> ages;
  /// Takes the place of `cells`, which is then one dead cell, if the bounding box is too large for
  /// them: the runs in reading order, counted from `corner`.
  std::vector<Streak> scattered;
  /// Set by `advance_until_stable`.
  std::optional<Fate> fate;
  /// They stay with the pattern as it is advanced or converted.
  PatternNotes notes;
  /// Takes the place of `cells` and `scattered` for a pattern of any size and place, as macrocell
  /// files and HashLife give it. `corner` is then 0, 0. `flattened` and `cells_in` read its cells.
  std::shared_ptr<const CellTree> tree;
  /// Set if the generation does not fit `generation`, which then has its largest value.
  std::optional<BigInt> late_generation;

  /// That of `cells`, or else the bounding box. These two throw if the result does not fit.
  Size size() const;
  /// The number of cells that are not in state 0, in any form.
  std::uint64_t population() const;

  /// The notes do not count, and a `tree` equals the same cells in another form.
  bool operator==(const Pattern& other) const;
};

/// The cells that are not in state 0, at one generation.
struct Census {
  std::uint64_t generation = 0;
  std::uint64_t population = 0;
  /// Their bounding box; 0x0 if there are none. A bounded grid counts from its top left cell.
  Bounds bounds;

  bool operator==(const Census&) const = default;
};

/// The same in numbers of any size.
struct BigCensus {
  BigInt generation;
  BigInt population;
  BigBounds bounds;

  bool operator==(const BigCensus&) const = default;
};

/// Throws if a number does not fit.
Census take_census(const Pattern& pattern);
BigCensus take_big_census(const Pattern& pattern);

/// With `cells` or `scattered` in place of a `tree`, unless it is too large or too far for both.
Pattern flattened(Pattern pattern);

/// The cells of a window. A bounded grid counts from its top left cell.
Cells cells_in(const Pattern& pattern, const BigPosition& corner, Size size);

}  // namespace mizmaze
