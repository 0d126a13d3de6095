#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mizmaze/cells.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/seed.hpp"
#include "mizmaze/surface.hpp"

namespace mizmaze {

/// A Life-like or Generations rule. The default is Conway's Life.
struct Rule {
  static constexpr unsigned kNeighbors = 8;

  /// Bit n: a dead cell with n live neighbors is born.
  std::uint16_t birth = 0b1000;
  /// Bit n: a live cell with n live neighbors stays alive.
  std::uint16_t survival = 0b1100;
  /// With more than two, a cell that does not survive passes through states 2, 3, ... to 0.
  unsigned states = 2;

  /// Reads any usual spelling: `B3/S23`, `23/3`, `345/2/4`, `B2/S/C3`, or a name such as `life`.
  static Rule parse(std::string_view text);
  /// The canonical spelling, which is Golly's.
  std::string to_string() const;

  bool operator==(const Rule&) const = default;
};

struct NamedRule {
  std::string_view name;
  std::string_view spelling;
};

/// The names that `Rule::parse` knows.
std::span<const NamedRule> named_rules();

/// Cells, and the rule that they live by. Beyond a side that does not wrap, all
/// cells are dead.
struct Pattern {
  Cells cells;
  Rule rule;
  Wrap wrap = Wrap::None;
  std::uint64_t generation = 0;
  /// Set on the unbounded plane, where `cells` is the pattern's bounding box: its top left cell.
  std::optional<Position> corner;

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

  bool operator==(const Elementary&) const = default;
};

Elementary make_elementary(const ElementaryOptions& options, const Context& context = {});

}  // namespace mizmaze
