#include "recipe/generator_options.hpp"

#include <array>

#include "base/limits.hpp"
#include "recipe/common_options.hpp"

namespace mizmaze {
namespace {

constexpr std::array<std::string_view, 2> kAlgorithmNames{"kruskal", "hunt-and-kill"};

constexpr Option kAlgorithm{
    .name = "algorithm",
    .type = OptionType::Choice,
    .fallback = "kruskal",
    .choices = kAlgorithmNames,
    .help =
        "How the maze is carved. kruskal has many short dead ends, and hunt-and-kill long "
        "corridors.",
};
constexpr Option kRegions{
    .name = "regions",
    .type = OptionType::Integer,
    .placeholder = "K",
    .fallback = "1",
    .min = 1,
    .max = limits::kAnalyzedCells,
    .help = "Carve K separate systems of corridors, in irregular blobs.",
};
constexpr Option kSteps{
    .name = "steps",
    .type = OptionType::Integer,
    .placeholder = "N",
    .max = kMostSteps,
    .help = "Stop after N walls have fallen.",
};

}  // namespace

OptionGroup generator_options() {
  return {"Carving", {&kSeed, &kAlgorithm, &kRegions, &kSteps}};
}

void read_generator(Arguments& arguments, MazeOptions& options) {
  options.seed = arguments.seed(kSeed);
  options.algorithm = arguments.choice<Algorithm>(kAlgorithm);
  options.regions = arguments.integer<std::uint32_t>(kRegions);
  options.steps = arguments.optional_integer<std::uint64_t>(kSteps);
}

}  // namespace mizmaze
