#include <algorithm>
#include <limits>

#include "automaton/check_pattern.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/data/flat_json.hpp"
#include "formats/data/json.hpp"
#include "formats/text_input.hpp"
#include "grid/grid.hpp"
#include "grid/names.hpp"
#include "grid/snowflake.hpp"
#include "grid/topology.hpp"

namespace mizmaze {
namespace {

constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();

/// The first name if the key is absent.
template <typename Enum>
Enum read_name(const FlatJson& json, std::string_view key,
               std::span<const std::string_view> names) {
  if (!json.has(key)) return {};
  const auto name = std::ranges::find(names, json.text(key));
  if (name == names.end()) {
    throw bad_input("\"{}\" is {}; {}", key, in_quotes(json.text(key)),
                    suggest(json.text(key), names));
  }
  return static_cast<Enum>(name - names.begin());
}

Size read_size(const FlatJson& json) {
  return limits::checked_size(json.number("width", 0, kLargest), json.number("height", 0, kLargest),
                              "the size");
}

std::span<const std::int64_t> read_cells(const FlatJson& json, std::string_view key,
                                         const Grid& grid, std::int64_t row_length = 0) {
  return json.numbers(key, 0, static_cast<std::int64_t>(grid.cell_count()) - 1, row_length);
}

Grid read_grid(const FlatJson& json) {
  Grid grid({.kind = read_name<GridKind>(json, "grid", kGridNames),
             .size = read_size(json),
             .floors = static_cast<std::uint32_t>(
                 json.has("floors") ? json.number("floors", 1, limits::kSide) : 1),
             .wrap = read_name<Wrap>(json, "wrap", kMazeWrapNames)});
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
    if (const auto edge = edge_on_side(grid, a, side); edge && joins(*edge)) return edge;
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

Maze read_maze(const FlatJson& json) {
  Maze maze(read_grid(json));
  read_passages(json, maze);
  maze.ends() = read_ends(json, maze.grid());
  return maze;
}

Cells read_rows(const FlatJson& json, unsigned states) {
  const Size size = read_size(json);
  const auto values = json.numbers("rows", 0, states - 1, size.width);
  if (values.size() != size.area()) throw bad_input("\"rows\" must hold {} rows", size.height);
  Cells cells(size, states);
  auto value = values.begin();
  for (std::uint32_t y = 0; y < size.height; ++y) {
    for (std::uint32_t x = 0; x < size.width; ++x)
      cells.set(x, y, static_cast<std::uint8_t>(*value++));
  }
  return cells;
}

std::vector<Streak> read_runs(const FlatJson& json) {
  const auto values = json.numbers("runs", 0, std::numeric_limits<std::uint32_t>::max(), 4);
  std::vector<Streak> runs;
  for (std::size_t i = 0; i < values.size(); i += 4) {
    if (values[i + 3] >= Cells::kMostStates) {
      throw bad_input("\"runs\" has the state {}, which no rule has", values[i + 3]);
    }
    runs.push_back(
        {static_cast<std::uint32_t>(values[i]), static_cast<std::uint32_t>(values[i + 1]),
         static_cast<std::uint32_t>(values[i + 2]), static_cast<std::uint8_t>(values[i + 3])});
  }
  return runs;
}

PatternNotes read_notes(const FlatJson& json) {
  const auto text_of = [&](std::string_view key) { return json.has(key) ? json.text(key) : ""; };
  PatternNotes notes{std::string(text_of("name")), std::string(text_of("author"))};
  for (std::string_view rest = text_of("comments"); !rest.empty();)
    notes.comments.emplace_back(take_line(rest));
  return notes;
}

Pattern read_pattern(const FlatJson& json, Wrap wrap) {
  const Rule rule = Rule::parse(json.text("rule"));
  Pattern pattern{json.has("runs") ? Cells({1, 1}, rule.states) : read_rows(json, rule.states),
                  rule, wrap, static_cast<std::uint64_t>(json.number("generation", 0, kLargest))};
  const auto corner = json.numbers("corner", -kLargest / 4, kLargest / 4);
  if (json.has("corner") && corner.size() != 2) throw bad_input("\"corner\" must be two numbers");
  if (!corner.empty()) pattern.corner = Position{corner[0], corner[1]};
  pattern.scattered = read_runs(json);
  pattern.notes = read_notes(json);
  check_scattered(pattern);
  return pattern;
}

Snowflake read_snowflake(const FlatJson& json) {
  const auto radius = static_cast<std::uint32_t>(json.number("radius", 1, kMostSnowRadius));
  const std::uint32_t area = (2 * radius + 1) * (2 * radius + 1);
  const auto steps = json.numbers("steps", 0, kMostSnowSteps);
  const auto frozen_at = json.numbers("frozen_at", 0, kMostSnowSteps + 1, area);
  const auto thickness = json.numbers("thickness", 0, 65535, area);
  if (steps.empty() || frozen_at.size() != steps.size() * area ||
      !std::ranges::equal(frozen_at, thickness,
                          [](std::int64_t a, std::int64_t b) { return (a == 0) == (b == 0); })) {
    throw bad_input(R"("steps", "frozen_at" and "thickness" must tell of the same ice)");
  }
  std::vector<Crystal> crystals;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const auto times = frozen_at.subspan(i * area, area);
    const auto heights = thickness.subspan(i * area, area);
    crystals.push_back({static_cast<std::uint32_t>(steps[i]),
                        {times.begin(), times.end()},
                        {heights.begin(), heights.end()}});
  }
  return {read_name<SnowflakeModel>(json, "model", kSnowModelNames), radius,
          seed_from_text(json.text("seed")), std::move(crystals)};
}

Elementary read_elementary(const FlatJson& json) {
  const Wrap wrap =
      json.has("wrap")
          ? wrap_named(kRowWrapNames.at(read_name<std::size_t>(json, "wrap", kRowWrapNames)))
          : Wrap::None;
  Elementary history{read_rows(json, 2), static_cast<std::uint8_t>(json.number("rule", 0, 255)),
                     wrap};
  const auto panel = json.numbers("panel", 1, limits::kSide);
  if (panel.size() == 2) history.panel = limits::checked_size(panel[0], panel[1], "the panel");
  return history;
}

Cave read_cave(const FlatJson& json, Wrap wrap) {
  Cave cave{.walls = std::move(read_rows(json, 2).planes().front()),
            .wrap = wrap,
            .is_inverted = json.is_true("inverted")};
  const std::uint32_t rows = cave.walls.height();
  if (json.has("depth")) cave.depth = static_cast<std::uint32_t>(json.number("depth", 1, rows));
  if (rows % cave.depth != 0)
    throw bad_input("{} rows do not make {} slices; check \"depth\"", rows, cave.depth);
  // Without "goals", the ends are those that the level picked, and will pick again.
  if (!json.has("goals") || cave.depth > 1) return cave;
  const auto floor_cells = [&](std::string_view key) {
    std::vector<CellId> cells;
    for (const std::int64_t cell : read_cells(json, key, Grid(cave.walls.size()))) {
      cells.push_back(static_cast<CellId>(cell));
      if (cave.walls.get(cells.back() % cave.walls.width(), cells.back() / cave.walls.width()))
        throw bad_input("cell {} is an end, yet wall", cell);
    }
    return cells;
  };
  for (const CellId cell : floor_cells("start")) cave.start = cell;
  cave.goals = floor_cells("goals");
  return cave;
}

Subject read_saved(const FlatJson& json) {
  if (!json.has("mizmaze"))
    throw bad_input("this JSON was not saved by mizmaze; to run a recipe, use mizmaze redo");
  if (const std::int64_t version = json.number("mizmaze", 1, kLargest); version > kJsonVersion) {
    throw bad_input("the file has version {}, and this mizmaze reads version {}; upgrade it",
                    version, kJsonVersion);
  }
  const std::string_view kind = json.text("kind");
  if (kind == "maze") return read_maze(json);
  if (kind == "life") return read_pattern(json, read_name<Wrap>(json, "wrap", kLifeWrapNames));
  if (kind == "elementary") return read_elementary(json);
  const auto wrap = read_name<Wrap>(json, "wrap", kUntwistedWrapNames);
  if (kind == "cave") return read_cave(json, wrap);
  if (kind == "snowflake") return read_snowflake(json);
  throw bad_input("the kind {} is unknown; a newer mizmaze may have saved it", in_quotes(kind));
}

}  // namespace

Subject read_json(std::string_view text, const std::string& file_name) {
  try {
    return read_saved(FlatJson(text));
  } catch (const Error& error) {
    throw bad_input("{}: {}", file_name, error);
  }
}

}  // namespace mizmaze
