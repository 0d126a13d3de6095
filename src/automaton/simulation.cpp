#include "mizmaze/simulation.hpp"

#include <algorithm>
#include <utility>

#include <limits>
#include "automaton/check_pattern.hpp"
#include "automaton/engines/engine.hpp"
#include "automaton/engines/plane_tile.hpp"
#include "base/big_numbers.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "grid/pattern.hpp"

namespace mizmaze {
namespace {

/// Tiles run fastest in whole rounds, in which common oscillators do not jitter, and HashLife in
/// powers of two.
BigInt interval_for(const BigInt& steps, std::uint32_t most_intervals) {
  constexpr std::uint64_t kRound = PlaneTile::kMargin;
  constexpr std::uint64_t kLongInterval = 1 << 12;
  BigInt least = steps == 0 ? 1 : (steps - 1) / most_intervals + 1;
  if (least == 1 || least + kRound >= steps) return least;
  return least > kLongInterval ? power_of_two((least - 1).bit_width())
                               : (least + kRound - 1) / kRound * kRound;
}

}  // namespace

Simulation::Simulation(Pattern start, const EngineOptions& options)
    : pattern_(ready_to_run(std::move(start))), engine_(make_engine(pattern_, options)) {
  pattern_ = without_cells(pattern_);
}

Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::advance(std::uint64_t steps, const Context& context) {
  if (!pattern_.late_generation &&
      steps > std::numeric_limits<std::uint64_t>::max() - generation()) {
    throw bad_input("--steps: {} more after generation {} cannot be counted in 64 bits", steps,
                    generation());
  }
  advance(BigInt(steps), context);
}

void Simulation::advance(const BigInt& steps, const Context& context) {
  if (steps == 0) return;
  const BigInt end = generation_of(pattern_) + steps;
  if (steps < 0 || end.bit_width() > limits::kBigDigits)
    throw bad_input("--steps must lead forward, to a generation below 2^{}", limits::kBigDigits);
  engine_->advance(steps, context);
  set_generation(pattern_, end);
}

Census Simulation::census() const {
  return narrowed(engine_->census());
}

BigCensus Simulation::big_census() const {
  return engine_->census();
}

Pattern Simulation::pattern() const& {
  return flattened(compact_pattern());
}

Pattern Simulation::pattern() && {
  return flattened(std::move(*this).compact_pattern());
}

Pattern Simulation::compact_pattern() const& {
  Pattern pattern = pattern_;
  engine_->copy_cells_to(pattern);
  return pattern;
}

Pattern Simulation::compact_pattern() && {
  engine_->move_cells_to(pattern_);
  engine_.reset();
  return std::move(pattern_);
}

Pattern Simulation::pattern_in(const Bounds& window) const {
  if (!pattern_.corner) return compact_pattern();
  Pattern pattern = pattern_;
  pattern.cells = cells_in({window.corner.x, window.corner.y}, window.size);
  pattern.corner = window.corner;
  return pattern;
}

Cells Simulation::cells_in(const BigPosition& corner, Size size) const {
  return engine_->cells_in(corner, size);
}

std::vector<BigCensus> record_big_history(Simulation simulation, const BigInt& steps,
                                          std::optional<std::uint32_t> most_intervals,
                                          const Context& context) {
  constexpr std::uint32_t kUsualIntervals = 20'000;
  if (most_intervals == 0U) throw bad_input("a history needs at least one interval");
  const BigInt interval = interval_for(steps, most_intervals.value_or(kUsualIntervals));
  std::vector<BigCensus> history{simulation.big_census()};
  for (BigInt done = 0; done < steps; done += interval) {
    const double share = done.to_double() / steps.to_double();
    simulation.advance(std::min(interval, steps - done), as_part_of(context, share, share));
    history.push_back(simulation.big_census());
  }
  return history;
}

std::vector<Census> record_history(Pattern start, std::uint64_t steps,
                                   std::optional<std::uint32_t> most_intervals,
                                   const Context& context) {
  std::vector<Census> history;
  for (const BigCensus& census :
       record_big_history(Simulation(std::move(start)), steps, most_intervals, context))
    history.push_back(narrowed(census));
  return history;
}

}  // namespace mizmaze
