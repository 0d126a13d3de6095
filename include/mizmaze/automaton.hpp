#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mizmaze/cells.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/rule.hpp"
#include "mizmaze/seed.hpp"
#include "mizmaze/surface.hpp"

namespace mizmaze {

/// How long each cell has been alive, from 1 to `kOldest`. Higher numbers count the generations
/// since it died, until its trail has faded to 0.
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

  bool operator==(const Pattern&) const = default;
};

struct SoupOptions {
  Size size{78, 40};
  Seed seed = 0;
  /// The percentage of cells that start alive.
  double fill = 50;
  Rule rule;
  Wrap wrap = Wrap::Torus;
};

/// Random live cells, at generation 0.
Pattern make_soup(const SoupOptions& options, const Context& context = {});

/// Runs a pattern for `steps` generations. The result's cells have as many states as its rule.
Pattern advance(Pattern pattern, std::uint64_t steps, const Context& context = {});

/// Like `advance`, and also works out `Pattern::ages`, going on from those that it has.
Pattern advance_with_ages(Pattern pattern, std::uint64_t steps, const Context& context = {});

/// The first row of an elementary automaton.
enum class ElementaryStart : std::uint8_t {
  Center,  ///< One live cell, in column width / 2.
  Random,
  Bits,  ///< `ElementaryOptions::bits`, centered.
};

struct ElementaryOptions {
  /// The height is the number of generations, the start included.
  Size size{79, 40};
  /// Wolfram's number: the new cell is bit `4*left + 2*center + right` of it.
  std::uint8_t rule = 30;
  ElementaryStart start = ElementaryStart::Center;
  std::vector<bool> bits;
  Seed seed = 0;
  /// With a random start, the percentage of cells that are alive.
  double fill = 50;
  /// `None` or `Ring`.
  Wrap wrap = Wrap::None;
};

/// The history of a one-dimensional automaton: row y is generation y.
struct Elementary {
  Cells cells;
  std::uint8_t rule = 0;
  Wrap wrap = Wrap::None;
  /// Set for a sheet of all rules: the size of each rule's part of `cells`.
  std::optional<Size> panel;

  bool operator==(const Elementary&) const = default;
};

Elementary make_elementary(const ElementaryOptions& options, const Context& context = {});

/// All 256 rules from the same start, in 16 rows of 16 with gaps between.
Elementary make_elementary_sheet(ElementaryOptions options, const Context& context = {});

}  // namespace mizmaze
