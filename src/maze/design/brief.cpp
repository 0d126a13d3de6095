#include "maze/design/brief.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

constexpr double kLeastWinding = 1.4;
constexpr double kMostBorderShare = 1.0 / 3;
/// Every cell behind the goal is wasted, so less than the limit is better still.
constexpr double kWishedBehindGoal = 0.04;
/// By grade, for each fork that is needed.
constexpr std::array kLuresForAFork{0.0, 0.5, 0.8, 1.1};
constexpr double kGradeTolerance = 0.08;

// What each shortfall weighs, as a share of what is asked.
constexpr double kWeightOfForks = 3;
constexpr double kWeightOfCellsBehind = 6;
constexpr double kWeightOfRanges = 6;
constexpr double kWeightOfShape = 2;
constexpr double kWeightOfLures = 0.5;

double excess(double value, double most) {
  return std::max(0.0, value - most);
}

template <typename Number>
double share_short(Number value, Number least) {
  return value >= least ? 0 : static_cast<double>(least - value) / static_cast<double>(least);
}

template <typename Number>
double share_outside(Number value, const std::optional<Range<Number>>& range) {
  return range ? share_short(value, range->least) + share_short(range->most, value) : 0;
}

std::uint64_t lures_wished(const MazeRequirements& requirements, std::uint64_t forks) {
  const auto grade = static_cast<std::size_t>(requirements.grade.value_or(Grade::Medium));
  return static_cast<std::uint64_t>(kLuresForAFork.at(grade) * static_cast<double>(forks));
}

}  // namespace

std::uint64_t forks_needed(std::uint64_t cells) {
  return std::max<std::uint64_t>(2, std::llround(std::sqrt(static_cast<double>(cells)) / 2));
}

Brief::Brief(const MazeRequirements& requirements, std::uint64_t cells, const Survey& first,
             bool keeps_solution)
    : requirements_(requirements),
      cells_(cells),
      forks_(forks_needed(cells)),
      lures_(lures_wished(requirements, forks_)),
      keeps_solution_(keeps_solution) {
  if (!requirements.grade) return;
  graded_difficulty_ = {first.difficulty() * (1 - kGradeTolerance),
                        first.difficulty() * (1 + kGradeTolerance)};
}

double Brief::cost_of_a_fork() const {
  return kWeightOfForks / static_cast<double>(forks_);
}

Shortfall Brief::judge(const Survey& survey) const {
  const PuzzleMeasures& measures = survey.measures();
  const std::uint64_t length = survey.solution().size();
  Shortfall shortfall{
      .needs = kWeightOfForks * share_short(measures.forks, forks_) +
               kWeightOfCellsBehind * excess(measures.behind_goal, kMostBehindGoal) +
               kWeightOfRanges * (share_outside(survey.difficulty(), requirements_.difficulty) +
                                  share_outside(length, requirements_.solution_length)),
      .wishes = kWeightOfLures * share_short(measures.lures, lures_) +
                excess(measures.behind_goal, kWishedBehindGoal) +
                kWeightOfLures * share_outside(survey.difficulty(), graded_difficulty_)};
  if (keeps_solution_) return shortfall;
  const double border_share =
      static_cast<double>(measures.border_run) / static_cast<double>(length);
  shortfall.wishes += kWeightOfShape * (excess(border_share, kMostBorderShare) +
                                        excess(kLeastWinding, measures.winding));
  return shortfall;
}

Error Brief::failure(const Survey& best) const {
  if (requirements_.solution_length &&
      !requirements_.solution_length->holds(best.solution().size())) {
    return no_answer(
        "--design found no good puzzle with such a long or short solution; the nearest had {} "
        "cells\nchange --size or --solution-length",
        with_commas(best.solution().size()));
  }
  if (requirements_.difficulty) {
    return no_answer(
        "--design found no good puzzle of this --difficulty; the nearest scored {}\n"
        "widen the range, or change --size",
        best.difficulty());
  }
  if (best.measures().forks < forks_) {
    return bad_input(
        "this maze is too small or too narrow for a good puzzle: its {} cells need {} forks, and "
        "gave {}\nuse a larger --size or other --ends, or add --no-design",
        with_commas(cells_), forks_, best.measures().forks);
  }
  return bad_input(
      "{:.0f}% of this maze stays behind its goal, which is too much for a good puzzle\n"
      "use other --ends, or add --no-design",
      100 * best.measures().behind_goal);
}

}  // namespace mizmaze
