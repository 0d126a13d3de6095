#include "automaton/check_pattern.hpp"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "automaton/life_kernels.hpp"
#include "base/errors.hpp"
#include "grid/pattern.hpp"
#include "grid/quadtree/build_tree.hpp"
#include "grid/quadtree/cell_tree.hpp"

namespace mizmaze {
namespace {

Error state_beyond(const Rule& rule, unsigned state) {
  return bad_input("--rule: the pattern has a cell in state {}, but {} has only states 0 to {}",
                   state, rule.to_string(), rule.states - 1);
}

void check_states_fit(const Cells& cells, const Rule& rule) {
  if (cells.states() <= rule.states) return;
  std::vector<std::uint8_t> row(cells.width());
  for (std::uint32_t y = 0; y < cells.height(); ++y) {
    cells.read_row(y, row);
    const unsigned highest = std::ranges::max(row);
    if (highest >= rule.states) throw state_beyond(rule, highest);
  }
}

/// The same tree, with a plane for each binary digit of the rule's states.
std::shared_ptr<const CellTree> with_planes_of(const Rule& rule,
                                               std::shared_ptr<const CellTree> tree) {
  const unsigned highest = highest_state(tree->nodes, tree->root);
  if (highest >= rule.states) throw state_beyond(rule, highest);
  if (tree->nodes.planes() == planes_for(rule.states)) return tree;
  return make_tree(planes_for(rule.states),
                   [&](NodeStore& nodes) { return copy_tree(tree->nodes, tree->root, nodes); });
}

/// The same cells, with room for just the rule's states.
Cells with_states_of(const Rule& rule, Cells cells) {
  if (cells.states() == rule.states) return cells;
  check_states_fit(cells, rule);
  Cells converted(cells.size(), rule.states);
  const std::size_t shared = std::min(cells.planes().size(), converted.planes().size());
  std::ranges::move(cells.planes().first(shared), converted.planes().begin());
  return converted;
}

}  // namespace

void check_scattered(const Pattern& pattern) {
  if (pattern.scattered.empty()) return;
  if (!pattern.corner || pattern.cells.population() != 0) {
    throw bad_input("runs of cells need a corner, and take the place of all other cells");
  }
  constexpr std::uint32_t kEnd = std::numeric_limits<std::uint32_t>::max();
  std::pair<std::uint32_t, std::uint32_t> first_free;
  for (const auto& [x, y, length, state] : pattern.scattered) {
    if (std::pair(y, x) < first_free || length == 0 || length > kEnd - x || y == kEnd) {
      throw bad_input("the run of cells at {},{} is empty, too long, or out of order", x, y);
    }
    if (state == 0 || state >= pattern.rule.states) {
      throw bad_input("the run of cells at {},{} must have a state from 1 to {}", x, y,
                      pattern.rule.states - 1);
    }
    first_free = {y, x + length};
  }
}

Pattern ready_to_run(Pattern pattern) {
  check_rule(pattern.rule);
  if (pattern.wrap == Wrap::Endless)
    throw bad_input("--wrap endless is only for elementary automata; give the pattern a corner");
  check_scattered(pattern);
  pattern.cells = with_states_of(pattern.rule, std::move(pattern.cells));
  if (pattern.tree) {
    if (!pattern.corner)
      throw bad_input("a tree of cells lies on the unbounded plane, and needs a corner");
    pattern.tree = with_planes_of(pattern.rule, pattern.tree);
  }
  pattern.ages.reset();
  pattern.fate.reset();
  return pattern;
}

}  // namespace mizmaze
