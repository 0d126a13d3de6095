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
