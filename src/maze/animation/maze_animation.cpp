#include "maze/animation/maze_animation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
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
#include "recipe/acts.hpp"

namespace mizmaze {
namespace {

using Wash = std::vector<Color>;

/// A trail fades in a few stages, and not smoothly, which keeps a GIF's colors few.
constexpr std::uint64_t kStages = 6;

/// From `kStages` for what is new down to 0 for what is as old as the trail is long.
std::uint64_t freshness(std::uint64_t age, std::uint64_t trail) {
  return kStages - std::min(kStages, age * kStages / trail);
}

/// A frame keeps the finished maze's findings, so each cell has its final color from the first.
Figure frame_of(const Figure& finished, Maze maze, Findings findings, Wash wash) {
  findings.wash = std::make_shared<const Wash>(std::move(wash));
  return figure_with_findings(std::move(maze), finished.style(), std::move(findings));
}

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
    const std::uint64_t trail = style.numbers ? 1 : std::max(kStages, 3 * stride);
    Wash wash(maze.grid().cell_count());
    for (CellId cell = 0; cell < wash.size(); ++cell) {
      const std::uint64_t fresh = freshness(replay.age_of(cell), trail);
      wash[cell] = replay.is_carved(cell)
                       ? with_alpha(glow, 255 * fresh * fresh / (kStages * kStages))
                       : uncarved;
    }
    return Frame{
        frame_of(finished, std::move(maze), std::move(findings), std::move(wash)),
        fmt::format("carving, wall {} of {}", with_commas(step), with_commas(replay.steps()))};
  };
  return {.steps = replay.steps(), .share = 12, .frame_at = frame_at};
}

/// Water fills a plain maze. In a colored one, light spreads through the dark.
Wash flood_wash(const Style& style, const Field& distance, std::uint64_t reach,
                std::uint64_t trail) {
  const bool is_lit = colors_every_cell(style);
  const Color dry = is_lit ? with_alpha(plain_colors(style).background, 190) : kTransparent;
  const Color front = is_lit ? kWhite : rgb(0x1e8fff);
  const std::uint64_t least_alpha = is_lit ? 0 : 64;
  Wash wash(distance.size(), dry);
  for (CellId cell = 0; cell < wash.size(); ++cell) {
    if (distance[cell] == kNoValue || std::cmp_greater(distance[cell], reach)) continue;
    const std::uint64_t fresh = trail == 0 ? 0 : freshness(reach - distance[cell], trail);
    wash[cell] = with_alpha(front, least_alpha + (255 - least_alpha) * fresh / kStages);
  }
  return wash;
}

void add_solving_acts(std::vector<Act>& acts, const Figure& finished, const Field& distance,
                      const Context& context) {
  const std::uint64_t length = findings_of(finished, context).solution.size() - 1;
  const auto figure_with = [&](std::uint64_t path_cells, Wash wash) {
    Findings findings = findings_of(finished, context);
    findings.solution.resize(path_cells);
    return frame_of(finished, std::get<Maze>(finished.subject()), std::move(findings),
                    std::move(wash));
  };
  const auto flooding = [&, figure_with](std::uint64_t step, std::uint64_t stride) {
    return Frame{
        figure_with(0, flood_wash(finished.style(), distance, step, std::max(kStages, 2 * stride))),
        fmt::format("searching, {} steps from the start", with_commas(step))};
  };
  const auto tracing = [&, figure_with, length](std::uint64_t step, std::uint64_t /*stride*/) {
    return Frame{figure_with(step + 1, flood_wash(finished.style(), distance, length, 0)),
                 fmt::format("tracing, step {} of {}", with_commas(step), with_commas(length))};
  };
  acts.push_back({.steps = length, .share = 6, .frame_at = flooding});
  acts.push_back({.steps = length, .share = 4, .frame_at = tracing});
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
    if (solving) {
      const Route& solution = findings_of(finished, context).solution;
      distance = distances_from(Graph(maze), std::span(solution).first(1), context);
      add_solving_acts(acts, finished, distance, context);
    }
    acts.push_back(
        {.frame_at = [&](std::uint64_t, std::uint64_t) { return Frame{finished, "done"}; }});
    play_acts(acts, most_frames, sink);
  }};
}

}  // namespace mizmaze
