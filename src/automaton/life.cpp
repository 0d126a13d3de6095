#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "automaton/life_kernels.hpp"
#include "automaton/run_steps.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/work.hpp"
#include "grid/random_fill.hpp"
#include "grid/window.hpp"
#include "mizmaze/automaton.hpp"

namespace mizmaze {
namespace {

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

void set_window(Pattern& pattern, Position& corner, const Bounds& window) {
  pattern.cells = copy_window(pattern.cells, window);
  corner = {corner.x + window.corner.x, corner.y + window.corner.y};
}

/// Nothing travels more than a cell a step, so a margin of n stands in for the plane for n steps.
void run_on_plane(Pattern& pattern, Position& corner, std::uint64_t steps, const Context& context) {
  constexpr std::uint64_t kStepsAtOnce = 64;
  if (steps > 0 && pattern.rule.has_b0()) {
    throw bad_input("--rule {} has B0, which would fill the unbounded plane; give --size",
                    pattern.rule.to_string());
  }
  const Context silent{.threads = context.threads};
  for (std::uint64_t done = 0; done < steps; done += kStepsAtOnce) {
    report(context, "running", done, steps);
    const std::int64_t margin = std::min(kStepsAtOnce, steps - done);
    const Size size =
        limits::checked_size(pattern.cells.width() + 2 * margin,
                             pattern.cells.height() + 2 * margin, "the pattern's bounding box");
    set_window(pattern, corner, {{-margin, -margin}, size});
    run_steps(pattern.cells.planes(), {}, life_stencil(pattern.rule), margin, silent);
    const Bounds bounds = find_bounds(pattern.cells);
    const bool has_died = bounds.size.area() == 0;
    set_window(pattern, corner, has_died ? Bounds{{margin, margin}, {1, 1}} : bounds);
    if (has_died) return;
  }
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
  if (pattern.corner) {
    run_on_plane(pattern, *pattern.corner, steps, context);
  } else {
    run_steps(pattern.cells.planes(), {.wrap = pattern.wrap}, life_stencil(pattern.rule), steps,
              context);
  }
  pattern.generation += steps;
  return pattern;
}

}  // namespace mizmaze
