#include "maze/animation/maze_animation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "analysis/distances.hpp"
#include "analysis/findings.hpp"
#include "base/output_limits.hpp"
#include "base/text.hpp"
#include "draw/color.hpp"
#include "draw/style_rules.hpp"
#include "figure/strip.hpp"
#include "maze/animation/kruskal_steps.hpp"
#include "maze/animation/replay.hpp"
#include "recipe/solver_animation.hpp"

namespace mizmaze {
namespace {

Color uncarved_color(const Style& style) {
  // Numbered cells must stay legible, and their tints already tell which are joined.
  if (style.numbers && !has_cell_coloring(style)) return kTransparent;
  const Color ground = over(plain_colors(style).background, kWhite);
  return blend(ground, rgb(0x6a7096), is_dark(ground) ? 0.22 : 0.6);
}

Act carving_act(const Figure& finished, Replay& replay, const Context& context) {
  const auto frame_at = [&](std::uint64_t step, std::uint64_t stride) {
    const Style& style = finished.style();
    replay.advance_to(step);
    Maze maze = replay.maze(context);
    maze.ends() = std::get<Maze>(finished.subject()).ends();
    Findings findings = findings_of(finished, context);
    findings.solution.clear();
    if (style.numbers) findings.number = field_of(maze, FieldKind::Number, 0, context);

    const Color uncarved = uncarved_color(style);
    const Color glow = has_cell_coloring(style) ? kWhite : rgb(0xff7a1a);
    const std::uint64_t trail = style.numbers ? 1 : std::max(kTrailStages, 3 * stride);
    Wash wash(maze.grid().cell_count());
    for (CellId cell = 0; cell < wash.size(); ++cell) {
      const std::uint64_t fresh = freshness(replay.age_of(cell), trail);
      wash[cell] = replay.is_carved(cell)
                       ? with_alpha(glow, 255 * fresh * fresh / (kTrailStages * kTrailStages))
                       : uncarved;
    }
    return Frame{
        washed_frame(finished, std::move(maze), std::move(findings), std::move(wash)),
        fmt::format("carving, wall {} of {}", with_commas(step), with_commas(replay.steps()))};
  };
  return {.steps = replay.steps(), .share = 12, .frame_at = frame_at};
}

void add_flooding_acts(std::vector<Act>& acts, const Figure& finished, const Field& distance,
                       const Context& context) {
  const std::uint64_t length = findings_of(finished, context).solution.size() - 1;
  const auto flooding = [&](std::uint64_t step, std::uint64_t stride) {
    const std::uint64_t trail = std::max(kTrailStages, 2 * stride);
    return Frame{
        washed_frame(finished, {}, flood_wash(finished.style(), distance, step, trail), context),
        fmt::format("searching, {} steps from the start", with_commas(step))};
  };
  acts.push_back({.steps = length, .share = 6, .frame_at = flooding});
  acts.push_back(tracing_act(finished, flood_wash(finished.style(), distance, length, 0), context));
}

}  // namespace

Animation animate_maze(std::optional<MazeOptions> carving, bool solving) {
  return {[carving = std::move(carving), solving](const Figure& finished, std::uint32_t most_frames,
                                                  const FrameSink& sink, const Context& context) {
    const auto& maze = std::get<Maze>(finished.subject());
    limits::check_animated_maze(maze.grid().cell_count());
    std::vector<Act> acts;
    std::optional<Replay> replay;
    if (carving && is_strip(finished) && is_plain_kruskal(*carving)) {
      acts.push_back(kruskal_act(finished, *carving, context));
    } else if (carving) {
      acts.push_back(
          carving_act(finished, replay.emplace(*carving, without_notes(context)), context));
    }
    Field distance;
    if (solving && finished.style().solver) {
      add_solver_acts(acts, finished, context);
    } else if (solving) {
      const Route& solution = findings_of(finished, context).solution;
      distance = distances_from(Graph(maze), std::span(solution).first(1), context);
      add_flooding_acts(acts, finished, distance, context);
    }
    acts.push_back(closing_act(finished));
    play_acts(acts, most_frames, sink);
  }};
}

}  // namespace mizmaze
