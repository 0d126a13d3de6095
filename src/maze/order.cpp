#include "maze/order.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "analysis/difficulty.hpp"
#include "analysis/solve.hpp"
#include "base/errors.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "base/work.hpp"

namespace mizmaze {
namespace {

/// Grades are judged against this many mazes.
constexpr std::uint32_t kBatch = 32;

Seed seed_of_try(Seed seed, std::uint64_t attempt) {
  return attempt == 0 ? seed : derive_seed(seed, Purpose::Search, attempt);
}

/// Easy is the lowest eighth of a sample, medium its middle quarter, hard the eighth below the
/// top one, and expert the very top.
Range<double> range_of(Grade grade, std::vector<SolutionStatistics> sample) {
  constexpr std::array<Range<std::size_t>, 4> kRanks{{{0, 3}, {12, 19}, {24, 27}, {31, 31}}};
  std::ranges::sort(sample, {}, &SolutionStatistics::difficulty);
  const Range<std::size_t> ranks = kRanks.at(static_cast<std::size_t>(grade));
  const auto score = [&](std::size_t rank) {
    return sample[rank * sample.size() / kBatch].difficulty;
  };
  return {grade == Grade::Easy ? 0 : score(ranks.least),
          grade == Grade::Expert ? std::numeric_limits<double>::infinity() : score(ranks.most)};
}

Error none_found(const MazeRequirements& requirements,
                 const std::vector<SolutionStatistics>& tried) {
  const auto [shortest, longest] = std::ranges::minmax(tried, {}, &SolutionStatistics::length);
  const auto [easiest, hardest] = std::ranges::minmax(tried, {}, &SolutionStatistics::difficulty);
  return no_answer(
      "none of {} mazes fits {}: their solutions had {} to {} cells, and difficulty {} to {}\n"
      "widen the range, change --size or --algorithm, or raise --tries",
      with_commas(tried.size()),
      own_words(requirements.solution_length ? "--solution-length" : "--difficulty"),
      shortest.length, longest.length, easiest.difficulty, hardest.difficulty);
}

}  // namespace

std::uint32_t usual_tries(std::uint64_t cells) {
  constexpr std::uint64_t kCellsInAllTries = 50'000'000;
  return static_cast<std::uint32_t>(std::clamp<std::uint64_t>(kCellsInAllTries / cells, 8, 20'000));
}

Seed find_seed_for(const MazeRequirements& requirements, Seed seed, std::uint64_t cells,
                   const std::function<Maze(Seed)>& make, const Context& context) {
  if (requirements.solution_length && requirements.solution_length->least > cells) {
    throw no_answer("--solution-length {} cannot fit in {} cells; use a larger --size",
                    requirements.solution_length->least, with_commas(cells));
  }
  const std::uint32_t tries = std::max(1U, requirements.tries.value_or(usual_tries(cells)));
  std::optional<Range<double>> graded;
  std::vector<SolutionStatistics> tried;
  while (tried.size() < tries) {
    const std::size_t first = tried.size();
    tried.resize(std::min<std::size_t>(first + kBatch, tries));
    report(context, "searching", first, tries);
    parallel_for(context, "", tried.size() - first, [&](std::size_t i, unsigned) {
      const Maze maze = make(seed_of_try(seed, first + i));
      const Graph graph(maze);
      tried[first + i] = measure_solution(maze, graph, solve(graph, maze.ends(), {}), {});
    });
    if (requirements.grade && !graded) graded = range_of(*requirements.grade, tried);
    for (std::size_t i = first; i < tried.size(); ++i) {
      const bool fits =
          (!graded || graded->holds(tried[i].difficulty)) &&
          (!requirements.difficulty || requirements.difficulty->holds(tried[i].difficulty)) &&
          (!requirements.solution_length || requirements.solution_length->holds(tried[i].length));
      if (fits) return seed_of_try(seed, i);
    }
  }
  throw none_found(requirements, tried);
}

}  // namespace mizmaze
