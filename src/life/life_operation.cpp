#include <algorithm>
#include <array>
#include <utility>

#include "automaton/fate.hpp"
#include "base/errors.hpp"
#include "base/output_limits.hpp"
#include "base/platform/paths.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "grid/names.hpp"
#include "life/classic_patterns.hpp"
#include "life/life_animation.hpp"
#include "life/life_operation.hpp"
#include "life/life_painter.hpp"
#include "mizmaze/automaton.hpp"
#include "mizmaze/simulation.hpp"
#include "recipe/acts.hpp"
#include "recipe/animation_options.hpp"
#include "recipe/common_options.hpp"
#include "recipe/given_file.hpp"
#include "recipe/hand_sheet_options.hpp"
#include "recipe/operation.hpp"
#include "recipe/services.hpp"
#include "recipe/style_options.hpp"
#include "recipe/values.hpp"

namespace mizmaze {
namespace {

constexpr Option kLifeFrom{
    .name = "from",
    .type = OptionType::File,
    .placeholder = "FILE",
    .help = "The pattern file or picture to start from, which may also be given as the argument.",
};
constexpr Option kClassic{
    .name = "pattern",
    .type = OptionType::Choice,
    .choices = kClassicNames,
    .help =
        "A classic pattern to start from, in place of a file. The command's argument may name one "
        "too.",
};
constexpr Option kLifeRule{
    .name = "rule",
    .type = OptionType::Text,
    .placeholder = "RULE",
    .default_value = "B3/S23",
    .help =
        "A rule such as B36/S23, 345/2/4, B2/S34H, B2-a/S12 or R5,C0,M1,S34..58,B34..45,NM, or a "
        "name that mizmaze rules lists. A file's own rule is its default.",
};
constexpr Option kLifeSteps{
    .name = "steps",
    .type = OptionType::Integer,
    .placeholder = "N",
    .default_value = "100",
    .max = kMostSteps,
    .help = "The generations to run. With 0, a file is only converted.",
};
constexpr Option kUntilStable{
    .name = "until-stable",
    .type = OptionType::Flag,
    .help =
        "Stop at the first repeat, and report the period and a spaceship's speed; or where "
        "only gliders are left to fly off. --steps is then the most to try, 50000 by default.",
};
constexpr std::uint64_t kUsualStepsUntilStable = 50'000;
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
constexpr Option kPlot{
    .name = "plot",
    .type = OptionType::Flag,
    .help = "Make pictures a chart of the population over time. The format csv has its numbers.",
    .serves = kForPictures,
};
constexpr Option kLifeSize{
    .name = "size",
    .type = OptionType::Size,
    .placeholder = "WxH",
    .default_value = "78x40",
    .help =
        "A bounded grid. Without it, a file runs on its own grid, or else on the unbounded plane.",
};
constexpr Option kLifeWrap{
    .name = "wrap",
    .type = OptionType::Choice,
    .default_value = "torus",
    .choices = kLifeWrapNames,
    .help = "Which sides of a bounded grid are joined. Beyond the others, all cells are dead.",
};
constexpr Option kLifeFill{
    .name = "fill",
    .type = OptionType::Number,
    .placeholder = "PERCENT",
    .default_value = "50",
    .max = 100,
    .help = "The share of a random soup that starts alive.",
    .applies = "to a random soup, and not to a file",
};

RuleAndGrid read_rule(Arguments& arguments) {
  try {
    return parse_rule_and_grid(arguments.text(kLifeRule));
  } catch (const Error& error) {
    throw bad_input("--rule: {}", error);
  }
}

/// The recipe keeps the suffix, since a file that it cannot carry may name a grid again.
Placement on_unbounded_plane(Arguments& arguments, const Rule& rule) {
  if (!arguments.has(kLifeFrom) && !arguments.has(kClassic)) {
    throw bad_input(
        "--rule names the unbounded plane, which a soup cannot fill; give its grid a size");
  }
  if (arguments.is_given(kLifeSize))
    throw bad_input("--rule and --size name different grids; leave one out");
  if (arguments.is_given(kLifeWrap) && arguments.choice<Wrap>(kLifeWrap) != Wrap::None)
    throw bad_input("--rule and --wrap name different grids; leave one out");
  arguments.omit(kLifeWrap);
  arguments.record(kLifeRule, rule.to_string() + ":P0,0");
  return {.rule = rule, .is_unbounded = true};
}

/// What the options say of the rule and the grid. A rule such as `B3/S23:T64,48` names both.
Placement read_placement(Arguments& arguments) {
  Placement placement;
  if (arguments.has(kLifeRule)) {
    const RuleAndGrid named = read_rule(arguments);
    const bool is_overridden = !arguments.is_given(kLifeRule) && arguments.is_given(kLifeSize);
    if (named.is_unbounded && !is_overridden) return on_unbounded_plane(arguments, named.rule);
    placement = {named.rule, named.size, named.wrap};
    arguments.record(kLifeRule, named.rule.to_string());
  }
  if (placement.size && arguments.is_given(kLifeSize) &&
      arguments.size(kLifeSize) != placement.size) {
    throw bad_input("--rule and --size name different grids; leave one out");
  }
  if (placement.wrap && arguments.is_given(kLifeWrap) &&
      arguments.choice<Wrap>(kLifeWrap) != placement.wrap) {
    throw bad_input("--rule and --wrap name different grids; leave one out");
  }
  if (!placement.size && arguments.has(kLifeSize)) placement.size = arguments.size(kLifeSize);
  if (!placement.wrap && arguments.has(kLifeWrap))
    placement.wrap = arguments.choice<Wrap>(kLifeWrap);
  if (placement.size) arguments.record(kLifeSize, size_text(*placement.size));
  if (placement.wrap)
    arguments.record(kLifeWrap, std::string(name_of(*placement.wrap, kWrapNames)));
  return placement;
}

/// Keeps a flag out of the recipe unless it is set.
bool is_set(Arguments& arguments, const Option& flag) {
  return arguments.has(flag) && arguments.flag(flag);
}

std::string fate_text(const Fate& fate) {
  std::string text(name_of(fate.kind));
  if (fate.period > 1) text += " of period " + with_commas(fate.period);
  if (fate.kind == Fate::Kind::Spaceship) {
    text += fmt::format(", moving ({}, {}) at {},", fate.displacement.x, fate.displacement.y,
                        speed_of(fate));
  }
  return text + " since generation " + with_commas(fate.since);
}

std::string census_text(const Census& census) {
  return fmt::format("generation {}, population {}, bounding box {}",
                     with_commas(census.generation), with_commas(census.population),
                     size_text(census.bounds.size));
}

struct Run {
  std::uint64_t steps = 0;
  bool until_stable = false;
  bool by_age = false;

  Pattern operator()(Pattern pattern, const Context& context) const {
    if (!until_stable)
      return (by_age ? advance_with_ages : advance)(std::move(pattern), steps, context);
    Pattern start = std::move(pattern);
    start.fate.reset();
    try {
      pattern = advance_until_stable(start, steps, context);
    } catch (const Error& error) {
      if (error.fault() != Fault::NoAnswer) throw;
      remark(context, error.message());
      pattern = advance(start, steps, context);
    }
    if (by_age)
      pattern.ages = advance_with_ages(start, pattern.generation - start.generation, context).ages;
    if (pattern.fate) remark_on_result(context, fate_text(*pattern.fate));
    remark_on_result(context, "stopped at " + census_text(take_census(pattern)));
    return pattern;
  }
};

Run read_run(Arguments& arguments) {
  const bool until_stable = is_set(arguments, kUntilStable);
  const bool by_age = arguments.text(kLifeColor) == "age";
  if (until_stable && !arguments.has(kLifeSteps)) {
    arguments.record(kLifeSteps, std::to_string(kUsualStepsUntilStable));
    return {kUsualStepsUntilStable, true, by_age};
  }
  return {arguments.integer<std::uint64_t>(kLifeSteps), until_stable, by_age};
}

/// Empty if a file is to be read. The recipe carries the cells, as it does a file's.
InputFile read_classic(Arguments& arguments) {
  if (!arguments.has(kClassic)) return {};
  if (arguments.is_given(kLifeFrom)) {
    if (arguments.is_given(kClassic))
      throw bad_input("--pattern and --from both give the cells; leave one out");
    return {};
  }
  const auto index = arguments.choice<std::size_t>(kClassic);
  arguments.omit(kClassic);
  return {std::string(kClassicNames.at(index)), std::string(kClassicCells.at(index))};
}

Style read_life_style(Arguments& arguments) {
  Style style = read_cell_style(arguments);
  style.plot = is_set(arguments, kPlot);
  if (style.plot && (arguments.text(kLifeColor) == "age" || !style.palette.empty())) {
    throw bad_input("--plot draws no cells, so it takes no --color age or --palette");
  }
  return style;
}

/// On a bounded grid, the size is known before the run.
Plan with_forecast(Plan plan, const Run& run, const Rule& rule, const GridLayout& grid) {
  if (run.by_age) limits::check_ages(grid.size.area());
  plan.forecast =
      forecast_pattern(grid, rule, run.until_stable ? 1 : frames_of(run.steps, *plan.animation));
  return plan;
}

Plan plan_life_command(Arguments& arguments) {
  preset_for_hand_sheet(arguments, "steps", "5");
  const Placement placement = read_placement(arguments);
  const Run run = read_run(arguments);
  if (arguments.has(kLifeFrom) || arguments.has(kClassic)) {
    const InputFile classic = read_classic(arguments);
    const InputFile& from = classic.content.empty() ? arguments.file(kLifeFrom) : classic;
    const Reading reading = reading_of(arguments, kLifeFrom);
    Pattern start = classic.content.empty()
                        ? GivenFile(arguments, kLifeFrom).pattern(placement)
                        : GivenFile(from, reading, arguments.context()).pattern(placement);
    record_cells(arguments, kLifeFrom, start);
    // Reading the file again spares a run that is not animated a second copy of the cells.
    auto read_again = [file = from, reading, placement](const Context& context) {
      return GivenFile(file, reading, context).pattern(placement);
    };
    const bool is_bounded = !start.corner;
    const Rule rule = start.rule;
    const GridLayout grid{.size = start.size(), .wrap = start.wrap};
    Plan plan{[start = std::move(start), run](const Context& context) mutable {
                return run(std::move(start), context);
              },
              read_life_style(arguments), read_pace(arguments, animate_life(read_again))};
    if (!is_bounded) return plan;
    return with_forecast(std::move(plan), run, rule, grid);
  }
  const SoupOptions soup{
      .size = arguments.size(kLifeSize),
      .seed = arguments.seed(kSeed),
      .fill = arguments.number(kLifeFill),
      .rule = Rule::parse(arguments.text(kLifeRule)),
      .wrap = arguments.choice<Wrap>(kLifeWrap),
  };
  const auto make_start = [soup](const Context& context) { return make_soup(soup, context); };
  Plan plan{[=](const Context& context) { return run(make_start(context), context); },
            read_life_style(arguments), read_pace(arguments, animate_life(make_start))};
  return with_forecast(std::move(plan), run, soup.rule, {.size = soup.size, .wrap = soup.wrap});
}

void take_life_operands(std::span<const std::string> operands, Recipe& recipe) {
  if (operands.size() > 1) {
    throw bad_input("life takes one FILE, and {} is a second", in_quotes(operands[1]));
  }
  const std::string& word = operands.front();
  const bool is_name =
      word != "-" && word.find_first_of("./") == std::string::npos && !file_exists(word);
  if (is_name && std::ranges::count(kClassicNames, to_lower(word)) == 0) {
    throw bad_input("{} is neither a file nor a classic pattern; {}", in_quotes(word),
                    suggest(word, kClassicNames));
  }
  recipe.set(is_name ? kClassic.name : kLifeFrom.name, word);
}

}  // namespace

const Operation& life_operation() {
  static const Operation operation{
      .command =
          {
              .name = "life",
              .summary = "Run Life or another two-dimensional automaton",
              .operands = "[FILE]",
              .description =
                  "Runs a pattern file or a classic pattern, or without one a random soup.",
              .groups = {{"Automaton",
                          {&kLifeFrom, &kInputFormat, &kClassic, &kLifeRule, &kLifeSteps,
                           &kUntilStable, &kPlot, &kLifeColor, &kLifeSize, &kLifeWrap, &kLifeFill,
                           &kSeed}},
                         cell_style_options(),
                         physical_options_for_automata(),
                         animation_options()},
              .examples =
                  {
                      {"--size 256 --seed 1 --steps 500 -o ash.png", "What is left of a soup"},
                      {"gosper-gun --steps 120 -o gun.gif", "A classic, by its name"},
                      {"--rule 345/2/4 --size 320x200 --fill 20 -o wars.png -o wars.rle",
                       "Star Wars, a Generations rule"},
                      {"wars.rle --steps 1000 -o later.rle", "The same pattern, further on"},
                      {"--size 64 --seed 1 --until-stable --plot -o fall.png -o fall.csv",
                       "A soup's population until it settles"},
                  },
          },
      .plan = plan_life_command,
      .take_operands = take_life_operands,
  };
  return operation;
}

}  // namespace mizmaze
