#include "life/life_run.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "automaton/engines/engine.hpp"
#include "automaton/fate.hpp"
#include "base/big_numbers.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "grid/pattern.hpp"
#include "mizmaze/automaton.hpp"
#include "recipe/common_options.hpp"
#include "recipe/services.hpp"

namespace mizmaze {
namespace {

constexpr Option kLifeSteps{
    .name = "steps",
    .type = OptionType::Integer,
    .placeholder = "N",
    .default_value = "100",
    .max = kMostSteps,
    .has_no_top = true,
    .help = "The generations to run, such as 500, 1e9 or 2^70. With 0, a file is only converted.",
};

constexpr Option kUntilStable{
    .name = "until-stable",
    .type = OptionType::Flag,
    .help =
        "Stop at the first repeat, and report the period and a spaceship's speed; or where "
        "only gliders are left to fly off. --steps is then the most to try, 50000 by default.",
};

constexpr std::uint64_t kUsualStepsUntilStable = 50'000;

constexpr std::array<std::string_view, 3> kEngineNames{"auto", "tiles", "hashlife"};
constexpr Option kEngine{
    .name = "engine",
    .type = OptionType::Choice,
    .default_value = "auto",
    .choices = kEngineNames,
    .help =
        "How the unbounded plane is run, which changes no cell. Tiles are faster for chaos and "
        "HashLife for order; auto times both, and changes over.",
};
constexpr Option kMemory{
    .name = "memory",
    .type = OptionType::Integer,
    .placeholder = "MIB",
    .min = 1,
    .max = 1 << 20,
    .help =
        "The most memory for a run on the unbounded plane, in MiB. Left out, 2048, or 256 in a "
        "browser.",
};
constexpr std::array<std::string_view, 2> kColorNames{"state", "age"};

constexpr Option kLifeColor{
    .name = "color",
    .type = OptionType::Choice,
    .default_value = "state",
    .choices = kColorNames,
    .help =
        "Color a cell by its state, or by how long it has lived, with a fading trail where cells "
        "died.",
    .serves = kForColorings,
};

std::string fate_text(const Fate& fate) {
  std::string text(name_of(fate.kind));
  if (fate.period > 1) text += " of period " + with_commas(fate.period);
  if (fate.kind == Fate::Kind::Spaceship) {
    text += fmt::format(", moving ({}, {}) at {},", fate.displacement.x, fate.displacement.y,
                        speed_of(fate));
  }
  return text + " since generation " + with_commas(fate.since);
}

std::string census_text(const BigCensus& census) {
  return fmt::format("generation {}, population {}, bounding box {}x{}",
                     with_commas(census.generation), with_commas(census.population),
                     census.bounds.width.to_string(), census.bounds.height.to_string());
}

Pattern run_for(Pattern pattern, const BigInt& steps, const EngineOptions& engine,
                const Context& context) {
  if (steps == 0) return advance(std::move(pattern), 0);
  Simulation simulation(std::move(pattern), engine);
  simulation.advance(steps, context);
  return std::move(simulation).compact_pattern();
}

/// Ages tell only of the last steps, and in those only of cells that can reach the window.
Pattern run_with_ages(const LifeRun& run, Pattern pattern, const BigInt& steps,
                      const Context& context) {
  const auto watched = clamped(steps, 0, Ages::kOldest + Ages::kLongestTrail);
  if (watched < steps) pattern = run_for(std::move(pattern), steps - watched, run.engine, context);
  if (run.view.window && pattern.corner) {
    const std::int64_t reach = watched * pattern.rule.reach();
    pattern = cropped_to(std::move(pattern), with_margin(*run.view.window, reach));
  }
  return advance_with_ages(std::move(pattern), watched, context);
}

Pattern run_until_stable(const LifeRun& run, Pattern start, const Context& context) {
  start.fate.reset();
  const auto most_steps = clamped(run.steps, 0, std::numeric_limits<std::int64_t>::max());
  Pattern pattern = without_cells(start);
  try {
    pattern = advance_until_stable(start, most_steps, context);
  } catch (const Error& error) {
    if (error.fault() != Fault::NoAnswer) throw;
    remark(context, error.message());
    pattern = run_for(start, most_steps, run.engine, context);
  }
  if (run.by_age)
    pattern.ages = run_with_ages(run, start, pattern.generation - start.generation, context).ages;
  if (pattern.fate) remark_on_result(context, fate_text(*pattern.fate));
  remark_on_result(context, "stopped at " + census_text(take_big_census(pattern)));
  return pattern;
}

}  // namespace

Pattern LifeRun::operator()(Pattern pattern, const Context& context) const {
  if (!until_stable && steps > limits::kPlainSteps &&
      (engine.kind == EngineKind::Tiles || !has_choice_of_engines(pattern)))
    throw too_long_without_hashlife();
  if (engine.kind == EngineKind::HashLife && !has_choice_of_engines(pattern))
    remark(context,
           "--engine hashlife takes a 3x3 rule on the unbounded plane, so this runs without it");
  if (until_stable) return view.of(run_until_stable(*this, std::move(pattern), context));
  return view.of(by_age ? run_with_ages(*this, std::move(pattern), steps, context)
                        : run_for(std::move(pattern), steps, engine, context));
}

std::vector<const Option*> life_run_options() {
  return {&kLifeSteps, &kUntilStable, &kEngine, &kMemory, &view_option(), &kLifeColor};
}

LifeRun read_life_run(Arguments& arguments) {
  LifeRun run{.until_stable = is_set(arguments, kUntilStable),
              .by_age = arguments.text(kLifeColor) == "age",
              .engine = {arguments.choice<EngineKind>(kEngine)},
              .view = read_view(arguments)};
  if (const auto mebibytes = arguments.optional_integer<std::uint64_t>(kMemory))
    run.engine.memory_bytes = *mebibytes << 20;
  // These change no cell, so outputs are the same whatever they were.
  arguments.omit(kEngine);
  arguments.omit(kMemory);
  if (run.until_stable && !arguments.has(kLifeSteps))
    arguments.record(kLifeSteps, std::to_string(kUsualStepsUntilStable));
  run.steps = parse_big(arguments.text(kLifeSteps)).value();
  return run;
}

}  // namespace mizmaze
