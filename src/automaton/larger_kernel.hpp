#pragma once

#include <cstdint>
#include <vector>

#include "automaton/stencil.hpp"
#include "mizmaze/rule.hpp"

namespace mizmaze {

/// The numbers of live cells with which a cell is born, and with which it survives.
struct CountLists {
  std::vector<Range<std::uint32_t>> birth;
  std::vector<Range<std::uint32_t>> survival;
};

/// For a square, a diamond or a circle. The lists take the place of the rule's own two ranges.
Stencil larger_stencil(const Rule& rule, CountLists counts);

/// For any neighborhood. There is a weight for each cell within range, in reading order.
Stencil weighted_stencil(const Rule& rule, const std::vector<int>& weights,
                         const CountLists& counts);

}  // namespace mizmaze
