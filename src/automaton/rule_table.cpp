#include "automaton/rule_table.hpp"

#include <bit>

#include "automaton/life_kernels.hpp"
#include "automaton/rule_definition.hpp"
#include "base/errors.hpp"
#include "mizmaze/cells.hpp"

namespace mizmaze {
namespace {

void check_larger(const LargerThanLife& rule, Neighborhood neighborhood) {
  if (rule.range < 1 || rule.range > LargerThanLife::kMostRange) {
    throw bad_input("the range must be 1 to {}", LargerThanLife::kMostRange);
  }
  if (neighborhood == Neighborhood::Hexagonal) {
    throw bad_input("Larger than Life has no hexagonal neighborhood");
  }
  unsigned cells = 2 * rule.range + (rule.counts_middle ? 1 : 0);
  for (unsigned dy = 1; dy <= rule.range; ++dy) {
    cells += 2 * (2 * half_width(neighborhood, rule.range, dy) + 1);
  }
  for (const Range<std::uint32_t> counts : {rule.survival, rule.birth}) {
    if (counts.least > counts.most) {
      throw bad_input("in {}..{}, the lower count must come first", counts.least, counts.most);
    }
    if (counts.most > cells) {
      throw bad_input("its neighborhood has {} cells, so no count can be higher", cells);
    }
  }
}

void check_table(const Rule::Table& table, Neighborhood neighborhood) {
  if (neighborhood == Neighborhood::Circular) {
    throw bad_input("only Larger than Life has a circular neighborhood");
  }
  const unsigned seen = neighbor_cells(neighborhood) | kMiddleCell;
  for (unsigned block = 0; block < kBlocks; ++block) {
    if (table[block] != table[block & seen]) {
      throw bad_input("the rule's table depends on cells outside its neighborhood");
    }
  }
}

}  // namespace

Rule::Table Rule::totalistic(unsigned birth, unsigned survival, Neighborhood neighborhood) {
  const unsigned neighbors = neighbor_cells(neighborhood);
  const int most = std::popcount(neighbors);
  if (((birth | survival) >> (most + 1)) != 0) {
    throw bad_input("a cell has at most {} neighbors", most);
  }
  Table table;
  for (unsigned block = 0; block < kBlocks; ++block) {
    const unsigned counts = (block & kMiddleCell) != 0 ? survival : birth;
    table[block] = ((counts >> std::popcount(block & neighbors)) & 1) != 0;
  }
  return table;
}

std::optional<NeighborCounts> as_totalistic(const Rule::Table& table, Neighborhood neighborhood) {
  NeighborCounts counts;
  for (unsigned block = 0; block < kBlocks; ++block) {
    if (!table[block]) continue;
    unsigned& found = (block & kMiddleCell) != 0 ? counts.survival : counts.birth;
    found |= 1U << std::popcount(block & neighbor_cells(neighborhood));
  }
  if (Rule::totalistic(counts.birth, counts.survival, neighborhood) != table) return std::nullopt;
  return counts;
}

unsigned half_width(Neighborhood neighborhood, unsigned range, unsigned dy) {
  if (neighborhood == Neighborhood::Moore) return range;
  unsigned dx = range - dy;
  if (neighborhood == Neighborhood::Circular) {
    while ((dx + 1) * (dx + 1) + dy * dy <= range * range + range) ++dx;
  }
  return dx;
}

Rule::Table table_of(const Rule& rule) {
  if (!rule.larger_than_life) return rule.table;
  const auto as_bits = [](Range<std::uint32_t> counts) {
    return (2U << counts.most) - (1U << counts.least);
  };
  const Neighborhood shape =
      rule.neighborhood == Neighborhood::Circular ? Neighborhood::Moore : rule.neighborhood;
  const unsigned possible = (2U << std::popcount(neighbor_cells(shape))) - 1;
  const unsigned itself = rule.larger_than_life->counts_middle ? 1 : 0;
  return Rule::totalistic(as_bits(rule.larger_than_life->birth) & possible,
                          as_bits(rule.larger_than_life->survival) >> itself, shape);
}

void check_rule(const Rule& rule) {
  if (rule.states < 2 || rule.states > Cells::kMostStates) {
    throw bad_input("a rule has 2 to {} states, not {}", Cells::kMostStates, rule.states);
  }
  if (rule.definition) {
    const std::size_t states = rule.definition->colors.size();
    if (states != 0 && states != rule.states)
      throw bad_input("{} has {} states, not {}", rule.definition->name, states, rule.states);
  } else if (rule.larger_than_life) {
    check_larger(*rule.larger_than_life, rule.neighborhood);
  } else {
    check_table(rule.table, rule.neighborhood);
  }
}

}  // namespace mizmaze
