#include "maze/formats/saved_maze.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/limits.hpp"
#include "base/work.hpp"
#include "figure/figure.hpp"
#include "grid/grid.hpp"
#include "grid/names.hpp"
#include "grid/topology.hpp"
#include "maze/formats/saved_polygons.hpp"
#include "maze/labyrinth.hpp"

namespace mizmaze {
namespace {

void write_ends(JsonWriter& json, const Ends& ends, const Findings& findings) {
  json.key("start").raw(cell_or_null(ends.start));
  json.key("goal").raw(cell_or_null(findings.goal_among(ends)));
  json.key("goals").numbers(ends.goals);
  json.key("doors").open('[');
  for (const Door& door : ends.doors) json.numbers(std::array<CellId, 2>{door.cell, door.side});
  json.close(']');
}

void write_grid(JsonWriter& json, const Grid& grid) {
  json.key("grid").text(name_of(grid.layout().kind, kGridNames));
  json.key("floors").number(grid.layout().floors);
  if (grid.layout().surface != Surface::Flat)
    json.key("surface").text(name_of(grid.layout().surface, kSurfaceNames));
  if (grid.layout().splits > 0) json.key("splits").number(grid.layout().splits);
  if (is_irregular(grid.layout().kind)) write_polygons(json, *own_tiling(grid).polygons);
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

void write_detours(JsonWriter& json, const Maze& maze, const Findings& findings) {
  if (findings.detour.empty()) return;
  json.key("detour").open('[');
  for_each_edge(maze.grid(), [&](EdgeId edge, CellId a, CellId b) {
    if (!maze.is_open(edge)) json.numbers(std::array<std::int64_t, 3>{a, b, findings.detour[edge]});
  });
  json.close(']');
}

Grid read_grid(const FlatJson& json) {
  const GridLayout layout{
      .kind = read_name<GridKind>(json, "grid", kGridNames),
      .size = read_size(json),
      .floors = static_cast<std::uint32_t>(
          json.has("floors") ? json.number("floors", 1, limits::kSide) : 1),
      .wrap = read_name<Wrap>(json, "wrap", kMazeWrapNames),
      .surface = read_name<Surface>(json, "surface", kSurfaceNames),
      .splits = static_cast<std::uint32_t>(
          json.has("splits") ? json.number("splits", 0, kMostLabyrinthTimes) : 0)};
  Grid grid =
      is_irregular(layout.kind) ? grid_of_polygons(layout, read_polygons(json)) : Grid(layout);
  const auto absent = read_cells(json, "absent", grid);
  if (absent.empty()) return grid;
  BitPlane presence(grid.is_lattice() ? grid.size() : Size{own_tiling(grid).cell_count(), 1});
  presence.invert();
  for (const std::int64_t cell : absent) {
    presence.set(static_cast<CellId>(cell) % presence.width(),
                 static_cast<CellId>(cell) / presence.width(), false);
  }
  return with_presence(grid, std::move(presence));
}

/// Two cells may share several edges. `hint` tells them apart, or on a lattice the pair's order.
std::optional<EdgeId> wall_between(const Maze& maze, CellId a, CellId b,
                                   std::optional<EdgeId> hint) {
  const Grid& grid = maze.grid();
  const auto joins = [&](EdgeId edge) {
    return cells_of(grid, edge) == std::array{a, b} && !maze.is_open(edge);
  };
  if (hint && joins(*hint)) return hint;
  for (unsigned side = 0; side < side_count(grid, a); ++side) {
    if (const auto edge = edge_on_side(grid, a, side);
        edge && joins(*edge) && !is_narrow(grid, a, side))
      return edge;
  }
  if (grid.is_lattice()) return std::nullopt;
  const EdgeId stair = EdgeId{own_tiling(grid).first_stair} + a;
  return stair < grid.edge_count() && joins(stair) ? std::optional(stair) : std::nullopt;
}

/// A bridge is a straight corridor that touches no other bridge.
bool can_be_bridge(const Maze& maze, const Bridge& bridge) {
  const Grid& grid = maze.grid();
  const std::uint32_t x = bridge.cell % grid.width();
  const std::uint32_t y = bridge.cell / grid.width();
  if (!grid.is_lattice() || x == 0 || y == 0 || x + 1 == grid.width() || y + 1 == grid.height())
    return false;
  for (const Side side : {North, East, South, West}) {
    const auto edge = edge_on_side(grid, bridge.cell, side);
    if (!edge || maze.is_open(*edge) == is_tunnel_side(bridge, side)) return false;
  }
  const auto is_bridge = [&](CellId cell) {
    return std::ranges::binary_search(maze.bridges(), cell, {}, &Bridge::cell);
  };
  return !is_bridge(bridge.cell - 1) && !is_bridge(bridge.cell - grid.width());
}

void read_passages(const FlatJson& json, Maze& maze) {
  if (!json.has("passages")) throw bad_input("\"passages\" is missing");
  const auto cells = read_cells(json, "passages", maze.grid(), 2);
  const auto edges =
      json.numbers("edges", 0, static_cast<std::int64_t>(maze.grid().edge_count()) - 1);
  const auto bridges = read_cells(json, "bridges", maze.grid());
  for (std::size_t i = 0; i < cells.size(); i += 2) {
    const auto a = static_cast<CellId>(cells[i]);
    const auto b = static_cast<CellId>(cells[i + 1]);
    const auto hint = i / 2 < edges.size() ? std::optional<EdgeId>(edges[i / 2]) : std::nullopt;
    std::optional<EdgeId> edge = wall_between(maze, a, b, hint);
    if (!edge) edge = wall_between(maze, b, a, hint);
    const Bridge bridge{static_cast<CellId>((cells[i] + cells[i + 1]) / 2),
                        std::max(a, b) - std::min(a, b) == 2};
    if (edge) {
      maze.set_open(*edge);
    } else if (std::ranges::binary_search(bridges, bridge.cell) &&
               tunnel_ends(maze.grid(), bridge) == std::array{std::min(a, b), std::max(a, b)}) {
      maze.bridges().push_back(bridge);
    } else {
      throw bad_input("the passage [{}, {}] is listed twice, or its cells do not touch", a, b);
    }
  }
  std::ranges::sort(maze.bridges(), {}, &Bridge::cell);
  if (!std::ranges::equal(maze.bridges(), bridges, {},
                          [](const Bridge& bridge) { return std::int64_t{bridge.cell}; }) ||
      std::ranges::adjacent_find(bridges) != bridges.end()) {
    throw bad_input("\"bridges\" must list, in order, each cell that one passage leads under");
  }
  for (const Bridge& bridge : maze.bridges()) {
    if (!can_be_bridge(maze, bridge)) throw bad_input("cell {} cannot be a bridge", bridge.cell);
  }
}

Ends read_ends(const FlatJson& json, const Grid& grid) {
  const auto present = [&](std::int64_t cell) {
    if (!grid.has(static_cast<CellId>(cell)))
      throw bad_input("cell {} is an end, yet absent", cell);
    return static_cast<CellId>(cell);
  };
  Ends ends;
  for (const std::int64_t cell : read_cells(json, "start", grid)) ends.start = present(cell);
  for (const std::int64_t cell : read_cells(json, json.has("goals") ? "goals" : "goal", grid)) {
    ends.goals.push_back(present(cell));
  }
  const auto doors = json.numbers("doors", 0, kLargest, 2);
  for (std::size_t i = 0; i < doors.size(); i += 2) {
    const Door door{static_cast<CellId>(doors[i]), static_cast<std::uint8_t>(doors[i + 1])};
    if (static_cast<std::uint64_t>(doors[i]) >= grid.cell_count() ||
        doors[i + 1] >= side_count(grid, door.cell) || !grid.has(door.cell) ||
        edge_on_side(grid, door.cell, door.side)) {
      throw bad_input("the door [{}, {}] is not on the outline", doors[i], doors[i + 1]);
    }
    ends.doors.push_back(door);
  }
  return ends;
}

}  // namespace

void save_maze(MazeFigure figure, JsonWriter& json, const Context& context) {
  const Maze& maze = figure.subject();
  const Findings& findings = findings_of(figure, context);
  write_heading(json, figure, "maze", maze.grid().size(), maze.grid().wrap(),
                maze.grid().cell_count());
  write_grid(json, maze.grid());
  write_ends(json, maze.ends(), findings);
  if (figure.style().level.spots > 0) json.key("spots").numbers(findings.level.spots);
  write_passages(json, maze, context);
  write_paths(json, findings);
  write_fields(json, findings, [&] { write_detours(json, maze, findings); });
}

Maze read_saved_maze(const FlatJson& json) {
  Maze maze(read_grid(json));
  read_passages(json, maze);
  maze.ends() = read_ends(json, maze.grid());
  return maze;
}

}  // namespace mizmaze
