#include "life/loop.hpp"

#include <algorithm>

#include "automaton/background.hpp"
#include "base/work.hpp"
#include "grid/pattern.hpp"
#include "mizmaze/automaton.hpp"
#include "mizmaze/simulation.hpp"

namespace mizmaze {

std::optional<std::uint64_t> find_return(const Pattern& start, std::uint64_t most_steps,
                                         const Context& context) {
  // Looking at each generation is slower than running past it, so a long run is not watched whole.
  constexpr std::uint64_t kLongestPeriod = 1 << 16;
  const std::uint64_t watched = std::min(most_steps, kLongestPeriod);
  const bool flashes = takes_turns(start);
  Simulation simulation(start);
  const BigCensus first = simulation.big_census();
  const Pattern first_cells = simulation.pattern();
  for (std::uint64_t step = 1; step <= watched; ++step) {
    report(context, "watching", step, watched);
    simulation.advance(1, {.threads = context.threads});
    const BigCensus now = simulation.big_census();
    if (now.population != first.population || now.bounds != first.bounds) continue;
    if (flashes && step % 2 != 0) continue;
    const Pattern cells = simulation.pattern();
    if (cells.cells == first_cells.cells && cells.scattered == first_cells.scattered) return step;
  }
  return std::nullopt;
}

std::vector<std::uint64_t> steps_of_loop(std::uint64_t period, std::uint64_t length,
                                         std::uint32_t most_frames) {
  std::uint64_t span = period;
  std::uint64_t frames = most_frames;
  if (period <= most_frames) {
    // Fewer periods show all of the motion, which skipping generations would hide.
    span = frames = std::min<std::uint64_t>(length, most_frames) / period * period;
  } else {
    // Equal strides are worth up to nearly half of the frames.
    std::uint64_t even = most_frames;
    while (period % even != 0) --even;
    if (2 * even > most_frames) frames = even;
  }
  std::vector<std::uint64_t> steps;
  for (std::uint64_t frame = 0; frame < frames; ++frame) steps.push_back(frame * span / frames);
  return steps;
}

Pattern with_settled_ages(const Pattern& start, std::uint64_t period, const Context& context) {
  const std::uint64_t periods = (Ages::kOldest + Ages::kLongestTrail) / period + 1;
  Pattern aged = advance_with_ages(start, periods * period, context);
  set_generation(aged, generation_of(start));
  return aged;
}

}  // namespace mizmaze
