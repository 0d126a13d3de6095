#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "automaton/life_kernels.hpp"
#include "automaton/run_steps.hpp"
#include "base/errors.hpp"
#include "base/random.hpp"
#include "grid/random_fill.hpp"
#include "mizmaze/automaton.hpp"

namespace mizmaze {
namespace {

void check_rule(const Rule& rule) {
  if (((rule.birth | rule.survival) >> (Rule::kNeighbors + 1)) != 0) {
    throw bad_input("--rule: a cell has at most {} neighbors", Rule::kNeighbors);
  }
  if (rule.states < 2 || rule.states > Cells::kMaxStates) {
    throw bad_input("--rule: a rule has 2 to {} states, not {}", Cells::kMaxStates, rule.states);
  }
}

void check_states_fit(const Cells& cells, const Rule& rule) {
  if (cells.states() <= rule.states) return;
  std::vector<std::uint8_t> row(cells.width());
  for (std::uint32_t y = 0; y < cells.height(); ++y) {
    cells.read_row(y, row);
    const unsigned highest = std::ranges::max(row);
    if (highest >= rule.states) {
      throw bad_input("--rule: the pattern has a cell in state {}, but {} has only states 0 to {}",
                      highest, rule.to_string(), rule.states - 1);
    }
  }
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

Pattern make_soup(const SoupOptions& options, const Context& context) {
  check_rule(options.rule);
  const Seed seed = derive_seed(options.seed, Purpose::Soup);
  Cells cells(random_fill(options.size, seed, options.fill, context));
  return {.cells = with_states_of(options.rule, std::move(cells)),
          .rule = options.rule,
          .wrap = options.wrap};
}

Pattern advance(Pattern pattern, std::uint64_t steps, const Context& context) {
  check_rule(pattern.rule);
  if (steps > std::numeric_limits<std::uint64_t>::max() - pattern.generation) {
    throw bad_input("--steps: {} more after generation {} cannot be counted in 64 bits", steps,
                    pattern.generation);
  }
  pattern.cells = with_states_of(pattern.rule, std::move(pattern.cells));
  run_steps(pattern.cells.planes(), {.wrap = pattern.wrap}, life_stencil(pattern.rule), steps,
            context);
  pattern.generation += steps;
  return pattern;
}

}  // namespace mizmaze
