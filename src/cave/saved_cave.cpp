#include "cave/saved_cave.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "cave/game_views.hpp"
#include "figure/figure.hpp"
#include "grid/names.hpp"
#include "grid/wrap.hpp"

namespace mizmaze {
namespace {

void write_level(JsonWriter& json, CaveFigure figure, const Findings& findings) {
  const Level& level = findings.level;
  json.key("start").raw(cell_or_null(level.ends.start));
  json.key("goal").raw(cell_or_null(findings.goal_among(level.ends)));
  const Cave& cave = figure.subject();
  if (!cave.ends.is_empty()) json.key("goals").numbers(cave.ends.goals);
  if (figure.style().level.spots > 0) json.key("spots").numbers(level.spots);
  if (figure.style().level.chokepoints) json.key("chokepoints").numbers(level.chokepoints);
  if (figure.style().level.outlines) {
    json.key("outlines").open('[');
    for (const Contour& outline : level.outlines) {
      json.open('[');
      for (const auto& [x, y] : outline) json.raw(fmt::format("[{},{}]", x, y));
      json.close(']');
    }
    json.close(']');
  }
  write_paths(json, findings);
  write_fields(json, findings);
}

void read_own_ends(const FlatJson& json, Cave& cave) {
  const auto floor_cells = [&](std::string_view key) {
    std::vector<CellId> cells;
    for (const std::int64_t cell : read_cells(json, key, Grid(cave.walls.size()))) {
      cells.push_back(static_cast<CellId>(cell));
      if (cave.walls.get(cells.back() % cave.walls.width(), cells.back() / cave.walls.width()))
        throw bad_input("cell {} is an end, yet wall", cell);
    }
    return cells;
  };
  for (const CellId cell : floor_cells("start")) cave.ends.start = cell;
  cave.ends.goals = floor_cells("goals");
}

}  // namespace

void save_cave(CaveFigure figure, JsonWriter& json, const Context& context) {
  const Cave& cave = figure.subject();
  const Findings& findings = findings_of(figure, context);
  write_heading(json, figure, "cave", cave.walls.size(), cave.wrap);
  json.key("depth").number(cave.depth);
  json.key("inverted").raw(cave.is_inverted ? "true" : "false");
  if (cave.has_corridors) json.key("corridors").raw("true");
  if (cave.arena) save_arena(json, cave);
  if (cave.side_view) save_side_view(json, *cave.side_view);
  write_level(json, figure, findings);
  write_rows(json, StateRows(cave.walls), context);
}

Cave read_saved_cave(const FlatJson& json) {
  Cave cave{.walls = std::move(read_rows(json, 2).planes().front()),
            .wrap = read_name<Wrap>(json, "wrap", kMazeWrapNames),
            .is_inverted = json.is_true("inverted"),
            .has_corridors = json.is_true("corridors")};
  const std::uint32_t rows = cave.walls.height();
  if (json.has("depth")) cave.depth = static_cast<std::uint32_t>(json.number("depth", 1, rows));
  if (rows % cave.depth != 0)
    throw bad_input("{} rows do not make {} slices; check \"depth\"", rows, cave.depth);
  if (cave.depth > 1 && is_twisted(cave.wrap))
    throw bad_input("a volume has no twisted seam; check \"wrap\"");
  // Without "goals", the ends are those that the level picked, and will pick again.
  if (json.has("goals")) read_own_ends(json, cave);
  if (json.has("players")) read_arena(json, cave);
  if (json.has("jump")) read_side_view(json, cave);
  return cave;
}

}  // namespace mizmaze
