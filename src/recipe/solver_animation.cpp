#include "recipe/solver_animation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "base/output_limits.hpp"
#include "base/text.hpp"
#include "figure/search_wash.hpp"
#include "figure/views.hpp"
#include "grid/names.hpp"

namespace mizmaze {

void add_solver_acts(std::vector<Act>& acts, const Figure& finished, const Context& context) {
  const Solver solver = finished.style().solver.value();
  const auto record = std::make_shared<const SearchRecord>(
      views_of(finished.subject())->walkable()->search(solver, context));
  const auto searching = [&, record, solver](std::uint64_t step, std::uint64_t stride) {
    const auto count = static_cast<std::size_t>(step);
    const std::uint64_t trail = std::max(kTrailStages, 3 * stride);
    return Frame{washed_frame(finished, {}, search_wash(finished, *record, count, trail), context),
                 fmt::format("{}, {} expanded", name_of(solver, kSolverNames), with_commas(step))};
  };
  acts.push_back({.steps = record->expanded.size(), .share = 10, .frame_at = searching});
  acts.push_back(
      tracing_act(finished, search_wash(finished, *record, record->expanded.size(), 0), context));
}

Act tracing_act(const Figure& finished, const Wash& wash, const Context& context) {
  const std::uint64_t length = findings_of(finished, context).solution.size() - 1;
  const auto frame_at = [&, wash, length](std::uint64_t step, std::uint64_t /*stride*/) {
    Route route = findings_of(finished, context).solution;
    route.resize(step + 1);
    return Frame{washed_frame(finished, std::move(route), wash, context),
                 fmt::format("tracing, step {} of {}", with_commas(step), with_commas(length))};
  };
  return {.steps = length, .share = 4, .frame_at = frame_at};
}

Act closing_act(const Figure& finished) {
  return {.frame_at = [&](std::uint64_t, std::uint64_t) { return Frame{finished, "done"}; }};
}

Animation animate_solver() {
  return {[](const Figure& finished, std::uint32_t most_frames, const FrameSink& sink,
             const Context& context) {
    limits::check_animated_maze(views_of(finished.subject())->cell_count());
    std::vector<Act> acts;
    add_solver_acts(acts, finished, context);
    acts.push_back(closing_act(finished));
    play_acts(acts, most_frames, sink);
  }};
}

}  // namespace mizmaze
