#include "mizmaze/simulation.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "automaton/check_pattern.hpp"
#include "automaton/life_kernels.hpp"
#include "automaton/plane.hpp"
#include "automaton/run_steps.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "grid/window.hpp"

namespace mizmaze {
namespace {

/// Only with two states can the cells that differ from a live background be told by one bit.
bool has_no_background(const Rule& rule) {
  return rule.has_b0() && (rule.states > 2 || rule.larger_than_life);
}

bool runs_on_tiles(const Pattern& pattern) {
  return pattern.corner && pattern.rule.reach() == 1 && !has_no_background(pattern.rule);
}

void set_window(Pattern& pattern, Position& corner, const Bounds& window) {
  pattern.cells = copy_window(pattern.cells, window);
  corner = {corner.x + window.corner.x, corner.y + window.corner.y};
}

/// Returns whether any cell is left.
bool crop(Pattern& pattern, Position& corner) {
  const Bounds bounds = find_bounds(pattern.cells);
  const bool is_empty = bounds.size.area() == 0;
  set_window(pattern, corner, is_empty ? Bounds{.size = {1, 1}} : bounds);
  return !is_empty;
}

/// For rules that reach too far for tiles. Nothing travels more than the reach in a step, so a
/// margin around the bounding box stands in for the plane for some steps.
void run_in_padded_box(Pattern& pattern, Position& corner, std::uint64_t steps,
                       const Context& context) {
  constexpr std::uint64_t kUsualMargin = 64;
  if (has_no_background(pattern.rule)) {
    throw bad_input(
        "--rule {} has B0, which only two-state 3x3 rules may on the unbounded plane; give --size",
        pattern.rule.to_string());
  }
  if (!pattern.scattered.empty()) {
    throw bad_input("--rule {}: the pattern's bounding box is too large for Larger than Life",
                    pattern.rule.to_string());
  }
  const std::uint64_t reach = pattern.rule.reach();
  const std::uint64_t at_once = std::max<std::uint64_t>(1, kUsualMargin / reach);
  const Stencil stencil = life_stencil(pattern.rule);
  const Context silent{.threads = context.threads};
  for (std::uint64_t done = 0; done < steps; done += at_once) {
    report(context, "running", done, steps);
    const std::uint64_t round = std::min(at_once, steps - done);
    const auto margin = static_cast<std::int64_t>(round * reach);
    const Size size =
        limits::checked_size(pattern.cells.width() + 2 * margin,
                             pattern.cells.height() + 2 * margin, "the pattern's bounding box");
    set_window(pattern, corner, {{-margin, -margin}, size});
    run_steps(pattern.cells.planes(), {}, stencil, round, silent);
    if (!crop(pattern, corner)) return;
  }
}

/// Whether the bounding box is small enough, or full enough, to be held cell by cell.
bool suits_dense_cells(const Census& census) {
  const Size size = census.bounds.size;
  const bool is_crowded = census.population > limits::kScatteredCells;
  return std::max(size.width, size.height) <= limits::kSide &&
         size.area() <= (is_crowded ? limits::kCells : limits::kDenseBoxCells);
}

}  // namespace

class Simulation::Unbounded : public Plane {
 public:
  using Plane::Plane;
};

Simulation::Simulation(Pattern start) : pattern_(ready_to_run(std::move(start))) {
  if (runs_on_tiles(pattern_)) {
    plane_ = std::make_unique<Unbounded>(pattern_);
    pattern_.cells = Cells({1, 1}, pattern_.rule.states);
    pattern_.scattered = std::vector<Streak>();
  } else if (pattern_.corner) {
    crop(pattern_, *pattern_.corner);
  }
}

Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::advance(std::uint64_t steps, const Context& context) {
  if (steps == 0) return;
  if (steps > std::numeric_limits<std::uint64_t>::max() - pattern_.generation) {
    throw bad_input("--steps: {} more after generation {} cannot be counted in 64 bits", steps,
                    pattern_.generation);
  }
  if (plane_) {
    plane_->advance(steps, context);
  } else if (pattern_.corner) {
    run_in_padded_box(pattern_, *pattern_.corner, steps, context);
  } else {
    run_steps(pattern_.cells.planes(), {.wrap = pattern_.wrap}, life_stencil(pattern_.rule), steps,
              context);
  }
  pattern_.generation += steps;
}

Census Simulation::census() const {
  return plane_ ? plane_->census() : take_census(pattern_);
}

Pattern Simulation::pattern() const& {
  if (!plane_) return pattern_;
  const Census now = census();
  if (now.population == 0) return pattern_;
  if (suits_dense_cells(now)) {
    Pattern pattern = pattern_in(now.bounds);
    pattern.notes = pattern_.notes;
    return pattern;
  }
  if (now.population > limits::kScatteredCells) {
    throw bad_input(
        "the pattern has {} cells in a box of {}x{}, too many to list; use fewer --steps",
        with_commas(now.population), now.bounds.size.width, now.bounds.size.height);
  }
  Pattern pattern = pattern_;
  pattern.corner = now.bounds.corner;
  pattern.scattered = plane_->runs(now.bounds.corner);
  return pattern;
}

Pattern Simulation::pattern() && {
  return plane_ ? pattern() : std::move(pattern_);
}

Pattern Simulation::pattern_in(const Bounds& window) const {
  if (!pattern_.corner) return pattern_;
  const Position offset{window.corner.x - pattern_.corner->x, window.corner.y - pattern_.corner->y};
  return {.cells = plane_ ? plane_->cells_in(window)
                          : copy_window(pattern_.cells, {offset, window.size}),
          .rule = pattern_.rule,
          .generation = pattern_.generation,
          .corner = window.corner};
}

std::vector<Census> record_history(Pattern start, std::uint64_t steps,
                                   std::optional<std::uint32_t> most_intervals,
                                   const Context& context) {
  constexpr std::uint32_t kUsualIntervals = 20'000;
  if (most_intervals == 0U) throw bad_input("a history needs at least one interval");
  std::uint64_t interval =
      steps == 0 ? 1 : (steps - 1) / most_intervals.value_or(kUsualIntervals) + 1;
  // The plane runs fastest in whole rounds, and common oscillators then do not jitter.
  constexpr std::uint64_t kRound = PlaneTile::kMargin;
  if (interval > 1 && interval < steps - std::min(steps, kRound)) {
    interval = (interval + kRound - 1) / kRound * kRound;
  }

  const Context silent{.threads = context.threads};
  Simulation simulation(std::move(start));
  std::vector<Census> history{simulation.census()};
  for (std::uint64_t left = steps; left > 0; left -= std::min(interval, left)) {
    report(context, "counting", steps - left, steps);
    simulation.advance(std::min(interval, left), silent);
    history.push_back(simulation.census());
  }
  return history;
}

}  // namespace mizmaze
