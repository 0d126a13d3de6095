#include "formats/data/json.hpp"

#include <array>

#include "analysis/findings.hpp"
#include "analysis/longest_paths.hpp"
#include "automaton/fate.hpp"
#include "base/overloaded.hpp"
#include "base/work.hpp"
#include "formats/data/json_writer.hpp"
#include "formats/embedded_recipe.hpp"
#include "grid/names.hpp"
#include "grid/topology.hpp"
#include "mizmaze/simulation.hpp"
#include "paint/figure.hpp"
#include "paint/state_rows.hpp"

namespace mizmaze {
namespace {

void write_heading(JsonWriter& json, const Figure& figure, std::string_view kind, Size size,
                   Wrap wrap) {
  json.key("mizmaze").number(kJsonVersion);
  json.key("kind").text(kind);
  json.key("recipe").raw(figure.recipe().empty() ? "{}" : recipe_for(figure, "json"));
  json.key("width").number(size.width);
  json.key("height").number(size.height);
  json.key("wrap").text(name_of(wrap, kWrapNames));
  const auto* maze = std::get_if<Maze>(&figure.subject());
  json.key("cells").number(maze != nullptr ? maze->grid().cell_count() : size.area());
}

std::string cell_or_null(std::optional<CellId> cell) {
  return cell ? std::to_string(*cell) : "null";
}

void write_ends(JsonWriter& json, const Ends& ends) {
  json.key("start").raw(cell_or_null(ends.start));
  json.key("goal").raw(ends.goals.empty() ? "null" : std::to_string(ends.goals.front()));
  json.key("goals").numbers(ends.goals);
  json.key("doors").open('[');
  for (const Door& door : ends.doors) json.numbers(std::array<CellId, 2>{door.cell, door.side});
  json.close(']');
}

void write_grid(JsonWriter& json, const Grid& grid) {
  json.key("grid").text(name_of(grid.layout().kind, kGridNames));
  json.key("floors").number(grid.layout().floors);
  json.key("absent").open('[');
  for (CellId cell = 0; grid.presence() != nullptr && cell < grid.cell_count(); ++cell) {
    if (!grid.has(cell)) json.number(cell);
  }
  json.close(']');
}

void write_passages(JsonWriter& json, const Maze& maze, const Context& context) {
  Pace pace(context, "writing", maze.grid().cell_count());
  json.key("passages").open('[');
  for_each_passage(maze, [&](EdgeId, CellId a, CellId b) {
    pace.tick();
    json.numbers(std::array{a, b});
  });
  json.close(']');
  if (!maze.grid().is_lattice() && maze.grid().wrap() != Wrap::None) {
    // Across a seam two cells may share several sides, and a pair does not say which is open.
    json.key("edges").open('[');
    for_each_passage(maze, [&](EdgeId edge, CellId, CellId) { json.number(edge); });
    json.close(']');
  }
  json.key("bridges").open('[');
  for (const Bridge& bridge : maze.bridges()) json.number(bridge.cell);
  json.close(']');
}

void write_paths(JsonWriter& json, const Findings& findings) {
  json.key("paths").open('{');
  if (!findings.solution.empty()) json.key("solution").numbers(findings.solution);
  if (!findings.longest_by_region.empty()) {
    json.key("longest").numbers(longest_of(findings.longest_by_region));
    json.key("longest_by_region").open('[');
    for (const Route& route : findings.longest_by_region) json.numbers(route);
    json.close(']');
  }
  json.close('}');
}

void write_fields(JsonWriter& json, const Subject& subject, const Findings& findings) {
  json.key("fields").open('{');
  const auto write_field = [&](std::string_view name, const Field& field) {
    if (!field.empty()) json.key(name).numbers(field);
  };
  write_field("number", findings.number);
  write_field("tree", findings.tree);
  write_field("flood", findings.flood);
  write_field("depth", findings.depth);
  write_field("distance", findings.distance);
  write_field("region", findings.region);
  write_field("loop", findings.loop);
  write_field("wall-tree", findings.wall_tree);
  if (!findings.detour.empty()) {
    const Maze& maze = std::get<Maze>(subject);
    json.key("detour").open('[');
    for_each_edge(maze.grid(), [&](EdgeId edge, CellId a, CellId b) {
      if (!maze.is_open(edge))
        json.numbers(std::array<std::int64_t, 3>{a, b, findings.detour[edge]});
    });
    json.close(']');
  }
  json.close('}');
}

void write_level(JsonWriter& json, const Figure& figure, const Findings& findings) {
  const Level& level = findings.level;
  json.key("start").raw(cell_or_null(level.start));
  json.key("goal").raw(cell_or_null(level.goal));
  const Cave& cave = std::get<Cave>(figure.subject());
  if (cave.start || !cave.goals.empty()) json.key("goals").numbers(cave.goals);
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
  write_fields(json, figure.subject(), findings);
}

void write_rows(JsonWriter& json, const Subject& subject, const Context& context) {
  StateRows rows(subject);
  json.key("states").number(rows.states());
  json.key("rows").open('[');
  for (std::uint32_t y = 0; y < rows.size().height; ++y) {
    report(context, "writing", y, rows.size().height);
    json.numbers(rows.bytes(y));
  }
  json.close(']');
}

void write_crystals(JsonWriter& json, const Snowflake& flake) {
  json.key("model").text(name_of(flake.model(), kSnowModelNames));
  json.key("radius").number(flake.radius());
  json.key("seed").text(std::to_string(flake.seed()));
  json.key("steps").open('[');
  for (const Crystal& crystal : flake.crystals()) json.number(crystal.steps);
  json.close(']');
  json.key("frozen_at").open('[');
  for (const Crystal& crystal : flake.crystals()) json.numbers(crystal.frozen_at);
  json.close(']');
  json.key("thickness").open('[');
  for (const Crystal& crystal : flake.crystals()) json.numbers(crystal.thickness);
  json.close(']');
}

void write_fate(JsonWriter& json, const Fate& fate) {
  json.key("fate").text(name_of(fate.kind));
  json.key("since").number(fate.since);
  if (fate.kind != Fate::Kind::Extinct) json.key("period").number(fate.period);
  if (fate.kind != Fate::Kind::Spaceship) return;
  json.key("dx").number(fate.displacement.x);
  json.key("dy").number(fate.displacement.y);
  json.key("speed").text(speed_of(fate));
}

void write_pattern_notes(JsonWriter& json, const PatternNotes& notes) {
  if (!notes.name.empty()) json.key("name").text(notes.name);
  if (!notes.author.empty()) json.key("author").text(notes.author);
  std::string lines;
  for (const std::string& comment : notes.comments) lines += comment + '\n';
  if (!lines.empty()) json.key("comments").text(lines);
}

void write_pattern(JsonWriter& json, const Figure& figure, const Pattern& pattern,
                   const Context& context) {
  const auto [generation, population, box] = take_census(pattern);
  const bool is_dense = pattern.scattered.empty();
  write_heading(json, figure, "life", is_dense ? pattern.cells.size() : box.size, pattern.wrap);
  write_pattern_notes(json, pattern.notes);
  json.key("rule").text(pattern.rule.to_string());
  if (pattern.corner) json.key("corner").numbers(std::array{pattern.corner->x, pattern.corner->y});
  json.key("generation").number(generation);
  json.key("population").number(population);
  json.key("box").numbers(
      std::array<std::int64_t, 4>{box.corner.x, box.corner.y, box.size.width, box.size.height});
  if (pattern.fate) write_fate(json, *pattern.fate);
  if (is_dense) {
    write_rows(json, figure.subject(), context);
    return;
  }
  json.key("states").number(pattern.rule.states);
  json.key("runs").open('[');
  for (const auto& [x, y, length, state] : pattern.scattered) {
    json.numbers(std::array<std::uint32_t, 4>{x, y, length, state});
  }
  json.close(']');
}

}  // namespace

void write_json(const Figure& figure, Sink& sink, const Context& context) {
  const Findings& findings = findings_of(figure, context);
  JsonWriter json(sink);
  std::visit(
      Overloaded{
          [&](const Maze& maze) {
            write_heading(json, figure, "maze", maze.grid().size(), maze.grid().wrap());
            write_grid(json, maze.grid());
            write_ends(json, maze.ends());
            write_passages(json, maze, context);
            write_paths(json, findings);
            write_fields(json, figure.subject(), findings);
          },
          [&](const Cave& cave) {
            write_heading(json, figure, "cave", cave.walls.size(), cave.wrap);
            json.key("depth").number(cave.depth);
            json.key("inverted").raw(cave.is_inverted ? "true" : "false");
            write_level(json, figure, findings);
            write_rows(json, figure.subject(), context);
          },
          [&](const Pattern& pattern) { write_pattern(json, figure, pattern, context); },
          [&](const Snowflake& flake) {
            write_heading(json, figure, "snowflake", flake.cells().size(), Wrap::None);
            json.key("population").number(flake.cells().population());
            write_crystals(json, flake);
            write_rows(json, figure.subject(), context);
          },
          [&](const Elementary& history) {
            write_heading(json, figure, "elementary", history.cells.size(), history.wrap);
            json.key("rule").number(history.rule);
            if (history.panel)
              json.key("panel").numbers(std::array{history.panel->width, history.panel->height});
            json.key("population").number(history.cells.population());
            write_rows(json, figure.subject(), context);
          },
      },
      figure.subject());
  json.finish();
}

}  // namespace mizmaze
