#pragma once

#include <cstdint>
#include <vector>

#include <optional>
#include "mizmaze/context.hpp"
#include "mizmaze/elementary.hpp"
#include "mizmaze/geometry.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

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
  /// With `Endless`, the line beyond the first row starts dead, and follows the rule too. With
  /// `None` it stays dead, and `Ring` joins the row's ends.
  Wrap wrap = Wrap::Endless;
  /// If set, this takes the place of `rule`. A live cell of a random start then has any color but
  /// 0.
  std::optional<TotalisticRule> totalistic;
  /// For such a rule, these colors take the place of `bits`.
  std::vector<std::uint8_t> digits;
};

Elementary make_elementary(const ElementaryOptions& options, const Context& context = {});

/// All 256 rules from the same start, in 16 rows of 16 with gaps between.
Elementary make_elementary_sheet(ElementaryOptions options, const Context& context = {});

}  // namespace mizmaze
