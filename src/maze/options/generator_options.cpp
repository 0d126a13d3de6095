#include "maze/options/generator_options.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "maze/algorithms.hpp"
#include "maze/generators/bias.hpp"
#include "recipe/common_options.hpp"

namespace mizmaze {
namespace {

constexpr std::array<std::string_view, 4> kPolicyNames{"newest", "oldest", "random", "middle"};

constexpr Option kAlgorithm{
    .name = "algorithm",
    .type = OptionType::Choice,
    .default_value = "kruskal",
    .choices = kAlgorithmNames,
    .help =
        "How the maze is carved. kruskal and prim have many short dead ends, backtracker and "
        "hunt-and-kill long corridors, and wilson and aldous-broder favor no maze over another. "
        "eller, sidewinder, binary-tree and division need a whole rectangle of square cells. "
        "percolation only opens walls by chance, and may leave cells cut off.",
};
constexpr Option kBias{
    .name = "bias",
    .type = OptionType::Integer,
    .placeholder = "PERCENT",
    .default_value = "0",
    .min = -Bias::kMost,
    .max = Bias::kMost,
    .help =
        "Favor horizontal corridors, or with a negative number vertical ones. For square cells, "
        "and not for wilson or aldous-broder.",
};
constexpr Option kPolicy{
    .name = "policy",
    .placeholder = "NAME[:WEIGHT],...",
    .default_value = "newest:50,random:50",
    .help =
        "The cell that growing-tree goes on from: newest, oldest, random, middle, or a weighted "
        "mix of them.",
    .applies = "to --algorithm growing-tree",
};
constexpr Option kRooms{
    .name = "rooms",
    .type = OptionType::Integer,
    .placeholder = "N",
    .default_value = "1",
    .min = 1,
    .max = limits::kSide,
    .help = "Let division leave open rooms of up to N by N cells.",
    .applies = "to --algorithm division",
};
constexpr Option kPercolation{
    .name = "percolation",
    .type = OptionType::Number,
    .placeholder = "PERCENT",
    .max = 100,
    .help =
        "Open each wall that the algorithm leaves with this chance, which makes loops. Left out: "
        "0, or 40 for --algorithm percolation.",
};
constexpr Option kRegions{
    .name = "regions",
    .type = OptionType::Integer,
    .placeholder = "K",
    .default_value = "1",
    .min = 1,
    .max = limits::kAnalyzedCells,
    .help = "Carve K separate systems of corridors, in irregular blobs.",
};
constexpr Option kSteps{
    .name = "steps",
    .type = OptionType::Integer,
    .placeholder = "N",
    .max = kMostSteps,
    .help = "Stop after N walls have fallen, or for division have risen.",
};

GrowthPolicy parse_policy(std::string_view text) {
  constexpr std::uint64_t kMostWeight = 10000;
  std::array<std::optional<std::uint16_t>, kPolicyNames.size()> weights;
  for (const std::string_view term : split(text, ',')) {
    const std::size_t colon = term.find(':');
    const std::string name = to_lower(trim(term.substr(0, colon)));
    const auto found = std::ranges::find(kPolicyNames, name);
    if (found == kPolicyNames.end()) {
      throw bad_input("--policy: unknown choice {}; {}", in_quotes(name),
                      suggest(name, kPolicyNames));
    }
    const auto weight =
        parse_unsigned(colon == std::string_view::npos ? "1" : trim(term.substr(colon + 1)));
    if (!weight || *weight > kMostWeight) {
      throw bad_input("--policy: {} needs a whole weight from 0 to {}, as in newest:75,random:25",
                      in_quotes(term), with_commas(kMostWeight));
    }
    std::optional<std::uint16_t>& slot = weights.at(found - kPolicyNames.begin());
    if (slot) throw bad_input("--policy names {} twice; give it one weight", name);
    slot = static_cast<std::uint16_t>(*weight);
  }
  const auto [newest, oldest, random, middle] = weights;
  return {newest.value_or(0), oldest.value_or(0), random.value_or(0), middle.value_or(0)};
}

}  // namespace

OptionGroup generator_options() {
  return {"Carving",
          {&kSeed, &kAlgorithm, &kBias, &kPolicy, &kRooms, &kPercolation, &kRegions, &kSteps}};
}

void read_tuning(Arguments& arguments, MazeOptions& options) {
  // When a recipe is redone with an algorithm or a grid that takes no bias, its own is dropped.
  const bool takes_bias = !is_random_walk(options.algorithm) &&
                          options.algorithm != Algorithm::Percolation &&
                          options.grid == GridKind::Square;
  if (takes_bias ? arguments.has(kBias) : arguments.is_given(kBias)) {
    options.bias = arguments.integer<int>(kBias);
  }
  if (options.algorithm == Algorithm::GrowingTree) {
    options.policy = parse_policy(arguments.text(kPolicy));
  }
  if (options.algorithm == Algorithm::Division) {
    options.rooms = arguments.integer<std::uint32_t>(kRooms);
  }
  if (arguments.has(kPercolation)) options.percolation = arguments.number(kPercolation);
}

void read_generator(Arguments& arguments, MazeOptions& options) {
  options.seed = arguments.seed(kSeed);
  options.algorithm = arguments.choice<Algorithm>(kAlgorithm);
  read_tuning(arguments, options);
  options.regions = arguments.integer<std::uint32_t>(kRegions);
  options.steps = arguments.optional_integer<std::uint64_t>(kSteps);
}

}  // namespace mizmaze
