#include "formats/data/describe.hpp"

#include <algorithm>

#include "analysis/floor_regions.hpp"
#include "analysis/level.hpp"
#include "automaton/fate.hpp"
#include "base/text.hpp"
#include "cave/volume.hpp"
#include "formats/maze/block_map.hpp"
#include "formats/tiled/playable.hpp"
#include "grid/names.hpp"
#include "mizmaze/error.hpp"
#include "mizmaze/simulation.hpp"
#include "mizmaze/statistics.hpp"

namespace mizmaze {
namespace {

void add_surface(Report& report, std::string_view kind, Size size, Wrap wrap) {
  report.add_word("kind", kind);
  report.add_count("width", size.width);
  report.add_count("height", size.height);
  report.add_word("wrap", name_of(wrap, kWrapNames));
}

void add_structure(Report& report, const MazeStatistics& figures) {
  report.add_count("passages", figures.passages);
  report.add_count("loops", figures.loops);
  report.add_flag("perfect", figures.is_perfect());
  report.add_count("dead_ends", figures.dead_ends);
  report.add_count("junctions", figures.junctions);
  report.add_count("longest_path", figures.longest_path);
}

void add_figures(Report& report, const Maze& maze, const Context& context) {
  const MazeStatistics figures = measure(maze, context);
  const GridLayout& layout = maze.grid().layout();
  add_surface(report, "maze", layout.size, layout.wrap);
  report.add_word("grid", name_of(layout.kind, kGridNames));
  report.add_count("floors", layout.floors);
  report.add_count("cells", figures.cells);
  report.add_count("bridges", figures.bridges);
  report.add_count("regions", figures.regions);
  add_structure(report, figures);
  if (maze.ends().start) report.add_flag("solvable", figures.solution.has_value());
  if (!figures.solution) return;
  report.add_count("solution_length", figures.solution->length);
  report.add_count("turns", figures.solution->turns);
  report.add_count("decisions", figures.solution->decisions);
  report.add_number("difficulty", figures.solution->difficulty);
}

std::vector<std::uint32_t> region_sizes(const Cave& cave, const Context& context) {
  if (cave.depth > 1) return volume_region_sizes(cave, context);
  const FloorRegions regions(cave.walls, cave.wrap);
  return {regions.sizes().begin(), regions.sizes().end()};
}

void add_figures(Report& report, const Cave& cave, const Context& context) {
  add_surface(report, "cave", cave.size(), cave.wrap);
  report.add_count("depth", cave.depth);
  report.add_count("cells", cave.walls.size().area());
  report.add_count("floor", cave.walls.size().area() - cave.walls.count());
  const std::vector<std::uint32_t> sizes = region_sizes(cave, context);
  report.add_count("regions", sizes.size());
  report.add_count("largest_region", sizes.empty() ? 0 : std::ranges::max(sizes));
  if (sizes.empty() || cave.depth > 1) return;
  add_structure(report, measure(maze_of_floor(cave), context));
  const Findings findings = find_for_style(cave, {.color = Coloring::Distance}, context);
  const std::int32_t steps = findings.distance[findings.level.goal.value()];
  report.add_flag("solvable", steps != kNoValue);
  if (steps != kNoValue) report.add_count("solution_length", steps + 1);
}

/// A short look ahead, and a shorter one for large patterns and for rules that spread fast.
std::optional<Fate> fate_soon(const Pattern& pattern, const Census& census,
                              const Context& context) {
  constexpr std::uint64_t kMostSteps = 1000;
  constexpr std::uint64_t kMostCellSteps = std::uint64_t{1} << 30;
  constexpr std::uint64_t kCellsAroundEach = 1000;
  const std::uint64_t cells =
      std::max(pattern.cells.size().area(),
               pattern.scattered.empty() ? 0 : kCellsAroundEach * census.population);
  const std::uint64_t steps = std::min(kMostSteps / pattern.rule.reach(), kMostCellSteps / cells);
  if (steps == 0) return std::nullopt;
  try {
    return find_fate(pattern, steps, context);
  } catch (const Error& error) {
    // A pattern that cannot be run here still has its other figures.
    if (error.fault() != Fault::BadInput) throw;
    return std::nullopt;
  }
}

void add_fate(Report& report, const Fate& fate, bool knows_since) {
  report.add_word("fate", name_of(fate.kind));
  if (knows_since) report.add_count("since", fate.since);
  if (fate.kind != Fate::Kind::Extinct) report.add_count("period", fate.period);
  if (fate.kind != Fate::Kind::Spaceship) return;
  report.add_coordinate("dx", fate.displacement.x);
  report.add_coordinate("dy", fate.displacement.y);
  report.add_word("speed", speed_of(fate));
}

void add_figures(Report& report, const Pattern& pattern, const Context& context) {
  const Census census = take_census(pattern);
  const Bounds& box = census.bounds;
  add_surface(report, "life", pattern.size(), pattern.wrap);
  report.add_flag("bounded", !pattern.corner);
  report.add_word("rule", pattern.rule.to_string());
  report.add_count("generation", census.generation);
  report.add_count("population", census.population);
  report.add_coordinate("box_left", box.corner.x);
  report.add_coordinate("box_top", box.corner.y);
  report.add_count("box_width", box.size.width);
  report.add_count("box_height", box.size.height);
  if (pattern.fate) {
    add_fate(report, *pattern.fate, true);
  } else if (const auto fate = fate_soon(pattern, census, context)) {
    // What holds now may have held for any number of generations.
    add_fate(report, *fate, fate->since > census.generation || census.generation == 0);
  }
}

void add_figures(Report& report, const Elementary& history, const Context& /*context*/) {
  add_surface(report, "elementary", history.cells.size(), history.wrap);
  report.add_count("rule", history.rule);
  report.add_count("population", history.cells.population());
}

void add_figures(Report& report, const Snowflake& flake, const Context& /*context*/) {
  add_surface(report, "snowflake", flake.cells().size(), Wrap::None);
  report.add_word("model", name_of(flake.model(), kSnowModelNames));
  report.add_count("radius", flake.radius());
  report.add_count("flakes", flake.crystals().size());
  report.add_count("steps", std::ranges::max_element(flake.crystals(), {}, &Crystal::steps)->steps);
  report.add_count("population", flake.cells().population());
}

/// Those that some subjects of a kind have no value for.
std::string_view optional_keys(const Subject& subject) {
  if (std::holds_alternative<Maze>(subject))
    return "solvable solution_length turns decisions difficulty";
  if (std::holds_alternative<Cave>(subject))
    return "passages loops perfect dead_ends junctions longest_path solvable solution_length";
  return std::holds_alternative<Pattern>(subject) ? "fate since period dx dy speed" : "";
}

}  // namespace

Report describe(const Subject& subject, const Context& context, const MapSource* source) {
  Report report;
  std::visit([&](const auto& thing) { add_figures(report, thing, context); }, subject);
  if (has_buried_end(subject, source)) {
    for (const char* key : {"solvable", "solution_length", "turns", "decisions", "difficulty"})
      report.remove(key);
    report.add_flag("solvable", false);
  }
  for (const std::string_view key : split(optional_keys(subject), ' ')) {
    if (!key.empty()) report.add_null_if_missing(key);
  }
  return report;
}

}  // namespace mizmaze
