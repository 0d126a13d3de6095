#include "analysis/volume_level.hpp"

#include <algorithm>
#include <cstdint>
#include <queue>
#include <utility>
#include <vector>

#include "analysis/solve.hpp"
#include "analysis/spots.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/work.hpp"
#include "grid/graph.hpp"
#include "grid/wrap.hpp"

namespace mizmaze {
namespace {

/// A volume's floor. As a `Graph` it would be a table of steps, hundreds of times as large.
class Hollow {
 public:
  explicit Hollow(const Cave& cave) : cave_(cave), slice_(cave.size()) {
    limits::check_cells(cave.walls.size().area(), limits::kSortedCells,
                        "a cave in three dimensions");
  }

  Node size() const { return static_cast<Node>(cave_.walls.size().area()); }
  bool has(Node cell) const {
    return cell < size() && !cave_.walls.get(cell % slice_.width, cell / slice_.width);
  }

  template <typename Visit>
  void for_each_step(Node cell, const Visit& visit) const {
    const auto step_to = [&](Node to) {
      if (has(to)) visit(Step{to, 0});
    };
    const auto step_along = [&](std::uint32_t stride, std::uint32_t length, bool wraps) {
      const std::uint32_t at = cell / stride % length;
      const std::uint32_t across = (length - 1) * stride;
      if (at > 0 || wraps) step_to(at > 0 ? cell - stride : cell + across);
      if (at + 1 < length || wraps) step_to(at + 1 < length ? cell + stride : cell - across);
    };
    step_along(1, slice_.width, joins_left_and_right(cave_.wrap));
    step_along(slice_.width, slice_.height, joins_top_and_bottom(cave_.wrap));
    step_along(slice_.width * slice_.height, cave_.depth, false);
  }

  /// Gives their steps to the cells of the start's region, and returns how many those are.
  std::uint32_t flood(Node start, Field& steps, Pace& pace) const {
    std::uint32_t count = 0;
    steps[start] = 0;
    for (std::queue<Node> front({start}); !front.empty(); front.pop(), ++count) {
      pace.tick();
      for_each_step(front.front(), [&](Step step) {
        if (steps[step.to] != kNoValue) return;
        steps[step.to] = steps[front.front()] + 1;
        front.push(step.to);
      });
    }
    return count;
  }

  Fit fit_of(Node cell) const {
    int faces = 0;
    for_each_step(cell, [&](Step) { ++faces; });
    return faces == 6 ? Fit::Good : Fit::Poor;
  }

  /// It keeps to a slice where it can, since pictures show the slices apart.
  Route route_to(const Field& steps, Node end) const {
    Route route(steps[end] + 1, end);
    for (std::int32_t left = steps[end]; left > 0; --left) {
      bool is_found = false;
      for_each_step(route[left], [&](Step step) {
        if (steps[step.to] == left - 1 && !std::exchange(is_found, true)) route[left - 1] = step.to;
      });
    }
    return route;
  }

 private:
  const Cave& cave_;
  Size slice_;
};

}  // namespace

Field volume_steps_from(const Cave& cave, CellId start, const Context& context) {
  const Hollow hollow(cave);
  Field steps(hollow.size(), kNoValue);
  Pace pace(context, "measuring distances", hollow.size());
  hollow.flood(start, steps, pace);
  return steps;
}

std::optional<CellId> first_of_largest_hollow(const Cave& cave, const Context& context) {
  const Hollow hollow(cave);
  Field steps(hollow.size(), kNoValue);
  Pace pace(context, "finding regions", hollow.size());
  std::optional<CellId> first;
  std::uint32_t most = 0;
  for (CellId cell = 0; cell < hollow.size(); ++cell) {
    if (!hollow.has(cell) || steps[cell] != kNoValue) continue;
    const std::uint32_t count = hollow.flood(cell, steps, pace);
    if (count > most) first = cell;
    most = std::max(most, count);
  }
  return first;
}

Findings find_in_volume(const Cave& cave, const Style& style, const Context& context) {
  const Hollow hollow(cave);
  const Ends& own = cave.ends;
  const auto is_floor = [&](CellId cell) { return hollow.has(cell); };
  const auto fit_of = [&](CellId cell) { return hollow.fit_of(cell); };
  if ((own.start && !is_floor(*own.start)) || !std::ranges::all_of(own.goals, is_floor))
    throw bad_input("the start or a goal is not on the floor; choose others with --ends");
  const auto pick_start = [&] {
    const auto first = own.goals.empty() ? first_of_largest_hollow(cave, context) : own.goal();
    if (!first) throw no_answer("the cave has no floor to walk on; lower --fill");
    return farthest_place(volume_steps_from(cave, *first, context), fit_of);
  };
  const CellId start = own.start ? *own.start : pick_start();
  Field steps = volume_steps_from(cave, start, context);
  const CellId goal = choose_goal(own.goals, steps, fit_of);

  Findings findings;
  if (style.picked_ends != PickedEnds::None || !own.is_empty())
    findings.level.ends = {start, {goal}};
  if (style.solve && steps[goal] == kNoValue) throw walled_in(steps);
  if (style.solve) findings.solution = hollow.route_to(steps, goal);
  if (style.color == Coloring::Distance) findings.distance = steps;
  if (style.level.spots > 0) {
    findings.level.spots =
        spread_spots(hollow, std::move(steps), {style.level.spots, {&goal, 1}, fit_of}, context);
  }
  return findings;
}

}  // namespace mizmaze
