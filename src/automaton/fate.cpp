// Finds out how a pattern ends.
//
// The pattern runs with a census of each generation, which is all that is kept. Now and then the
// present is compared, cell for cell, with each earlier generation whose census is alike; those are
// made again from the start. A pattern that has ever repeated keeps doing so, so no repeat is
// missed.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <utility>

#include <limits>
#include "automaton/background.hpp"
#include "automaton/fate.hpp"
#include "automaton/objects/living.hpp"
#include "automaton/shape.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "mizmaze/automaton.hpp"
#include "mizmaze/simulation.hpp"

namespace mizmaze {
namespace {

class FateFinder {
 public:
  FateFinder(const Pattern& start, const Context& context)
      : start_(start),
        context_(context),
        silent_{.threads = context.threads},
        flashes_(takes_turns(start)),
        present_(start),
        history_{present_.census()} {}

  std::optional<Fate> find(std::uint64_t most_steps) {
    std::uint64_t next_look = 1;
    while (!has_died()) {
      if (now() == next_look || now() == most_steps) {
        if (const auto fate = find_repeat()) return fate;
        if (const auto fate = find_periodic_population()) return fate;
        if (now() == most_steps) return std::nullopt;
        next_look += next_look / 2 + 1;
      }
      report(context_, "watching", now(), most_steps);
      present_.advance(1, silent_);
      history_.push_back(present_.census());
    }
    return Fate{.kind = Fate::Kind::Extinct, .since = present_.generation()};
  }

 private:
  /// Time is counted in steps from the start, as `history_` is.
  std::uint64_t now() const { return history_.size() - 1; }

  bool has_died() const {
    return history_.back().population == 0 && (start_.corner || !start_.rule.has_b0());
  }

  bool may_be_same(std::uint64_t a, std::uint64_t b) const {
    if (history_[a].population != history_[b].population) return false;
    if (flashes_ && a % 2 != b % 2) return false;
    // A seam can cut a shape in two, so its box says nothing there.
    return !start_.corner || history_[a].bounds.size == history_[b].bounds.size;
  }

  PlacedShape shape_at(Simulation& replay, std::uint64_t step) const {
    report(context_, "comparing", step, now());
    replay.advance(start_.generation + step - replay.generation(), silent_);
    return shape_of(replay.pattern());
  }

  std::optional<Fate> find_repeat() const {
    std::optional<Simulation> replay;
    std::optional<PlacedShape> wanted;
    std::optional<std::uint64_t> first_match;
    for (std::uint64_t step = 0; step < now(); ++step) {
      if (!may_be_same(step, now())) continue;
      if (!wanted) wanted = shape_of(present_.pattern());
      if (!replay) replay.emplace(start_);
      if (!look_alike(shape_at(*replay, step), *wanted)) continue;
      if (first_match) return cycle_through(*first_match, step - *first_match);
      first_match = step;
    }
    if (!first_match) return std::nullopt;
    return cycle_through(*first_match, now() - *first_match);
  }

  /// The cycle begins less than a period before the first time that it shows a given phase.
  std::optional<Fate> cycle_through(std::uint64_t first_match, std::uint64_t period) const {
    Simulation earlier(start_);
    Simulation later(start_);
    for (std::uint64_t step = first_match - std::min(first_match, period - 1); step <= first_match;
         ++step) {
      if (!may_be_same(step, step + period)) continue;
      const PlacedShape before = shape_at(earlier, step);
      const PlacedShape after = shape_at(later, step + period);
      if (!look_alike(before, after)) continue;
      const Position moved = displacement(before, after);
      const Fate::Kind at_rest = period == 1 ? Fate::Kind::StillLife : Fate::Kind::Oscillator;
      return Fate{moved == Position{} ? at_rest : Fate::Kind::Spaceship, earlier.generation(),
                  period, moved};
    }
    return std::nullopt;
  }

  /// The first step from which the population has had this period up to now.
  std::uint64_t periodic_since(std::uint64_t period) const {
    std::uint64_t step = now() - period + 1;
    while (step > 0 && history_[step - 1].population == history_[step - 1 + period].population) {
      --step;
    }
    return step;
  }

  /// This is evidence and no proof, for a ship may yet hit something. The box must keep growing,
  /// which rules out ships that only close in on each other.
  std::optional<Fate> find_periodic_population() const {
    constexpr std::uint64_t kShortestWatch = 1024;
    constexpr std::uint64_t kFewestPeriods = 8;
    const std::uint64_t watch = std::max(kShortestWatch, now() / 8);
    if (!start_.corner || now() < watch) return std::nullopt;
    for (std::uint64_t period = 1; period <= watch / kFewestPeriods; ++period) {
      const std::uint64_t since = periodic_since(period);
      if (since > now() - watch) continue;
      // The box must grow by a cell in this many steps. Hardly any spaceship is slower, and an
      // oscillator that throws sparks grows less.
      constexpr std::uint64_t kStepsForACell = 64;
      const Size before = history_[now() - watch].bounds.size;
      const Size after = history_.back().bounds.size;
      const std::int64_t growth = std::max(std::int64_t{after.width} - before.width,
                                           std::int64_t{after.height} - before.height);
      if (std::cmp_less(growth, watch / kStepsForACell)) break;
      return Fate{Fate::Kind::PeriodicPopulation, start_.generation + since, period};
    }
    return std::nullopt;
  }

  const Pattern& start_;
  const Context& context_;
  Context silent_;
  bool flashes_;
  Simulation present_;
  std::vector<Census> history_;
};

}  // namespace

std::optional<Fate> find_fate(const Pattern& start, std::uint64_t most_steps,
                              const Context& context) {
  if (most_steps > limits::kWatchedSteps) {
    throw bad_input("--steps: --until-stable watches at most {} generations",
                    with_commas(limits::kWatchedSteps));
  }
  if (start.generation > std::numeric_limits<std::uint64_t>::max() - most_steps)
    throw bad_input("--until-stable counts generations in 64 bits, and this pattern is past that");
  return FateFinder(start, context).find(most_steps);
}

Pattern advance_until_stable(Pattern pattern, std::uint64_t most_steps, const Context& context) {
  // The trail of a glider never stops growing.
  const std::optional<Fate> fate = find_fate(without_marks(pattern), most_steps, context);
  if (!fate) {
    throw no_answer("the pattern has not settled after {} generations; allow more with --steps",
                    with_commas(most_steps));
  }
  const bool repeats = fate->kind != Fate::Kind::PeriodicPopulation;
  const std::uint64_t steps = fate->since - pattern.generation + (repeats ? fate->period : 0);
  pattern = advance(std::move(pattern), steps, context);
  pattern.fate = fate;
  return pattern;
}

std::string_view name_of(Fate::Kind kind) {
  constexpr std::array<std::string_view, 5> kNames{"extinct", "still life", "oscillator",
                                                   "spaceship", "periodic population"};
  return kNames.at(static_cast<std::size_t>(kind));
}

std::string speed_of(const Fate& fate) {
  const std::uint64_t across = std::abs(fate.displacement.x);
  const std::uint64_t down = std::abs(fate.displacement.y);
  const auto [minor, major] = std::minmax(across, down);
  if (major == 0) return "0";
  if (minor != 0 && minor != major) return fmt::format("({},{})c/{}", major, minor, fate.period);
  const std::uint64_t common = std::gcd(major, fate.period);
  return fmt::format("{}c{} {}", major == common ? "" : std::to_string(major / common),
                     fate.period == common ? "" : fmt::format("/{}", fate.period / common),
                     minor == 0 ? "orthogonal" : "diagonal");
}

}  // namespace mizmaze
