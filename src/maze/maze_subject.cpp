#include <cmath>
#include <memory>

#include "analysis/distances.hpp"
#include "analysis/fields.hpp"
#include "analysis/solvers/solvers.hpp"
#include "base/errors.hpp"
#include "formats/data/describe.hpp"
#include "grid/names.hpp"
#include "maze/formats/maze_formats.hpp"
#include "maze/formats/open_sides.hpp"
#include "maze/formats/plain_lattice.hpp"
#include "maze/formats/saved_maze.hpp"
#include "maze/maze_forecast.hpp"
#include "maze/maze_operations.hpp"
#include "maze/paint/maze_outlines.hpp"
#include "maze/paint/maze_painter.hpp"
#include "maze/paint/square_floor.hpp"
#include "maze/tilesets/tilesets.hpp"
#include "mizmaze/solve.hpp"
#include "recipe/subject_entry.hpp"

namespace mizmaze {
namespace {

void describe_maze(Report& report, const Maze& maze, const Context& context) {
  const MazeStatistics figures = measure(maze, context);
  const GridLayout& layout = maze.grid().layout();
  add_surface(report, "maze", layout.size, layout.wrap);
  report.add_word("grid", name_of(layout.kind, kGridNames));
  if (layout.surface != Surface::Flat)
    report.add_word("surface", name_of(layout.surface, kSurfaceNames));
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
  const PuzzleMeasures puzzle = measure_puzzle(maze, context).value();
  report.add_count("forks", puzzle.forks);
  report.add_number("behind_goal", puzzle.behind_goal);
  report.add_count("border_run", puzzle.border_run);
  report.add_number("winding", std::round(1e4 * puzzle.winding) / 1e4);
  report.add_count("lures", puzzle.lures);
}

class MazeViews final : public Views, public Walkable {
 public:
  explicit MazeViews(const Maze& maze) : maze_(maze), layout_(maze.grid().layout()) {}

  Dimensions dimensions() const override { return {layout_.size, layout_.floors}; }
  bool has_rows() const override { return has_block_form(maze_); }

  StateRows rows() const override {
    if (!has_rows()) throw no_block_form(layout_);
    return StateRows(BlockForm(maze_));
  }

  bool has_thin_walls() const override { return true; }
  std::uint64_t cell_count() const override { return maze_.grid().cell_count(); }

  Size table_shape() const override {
    if (!has_rows_of_cells(layout_)) return {static_cast<std::uint32_t>(cell_count()), 1};
    return {layout_.size.width, layout_.size.height * layout_.floors};
  }

  void write_table(std::span<std::uint8_t> bytes) const override { write_sides(maze_, bytes); }

  void save(const Figure& figure, JsonWriter& json, const Context& context) const override {
    save_maze({figure, maze_}, json, context);
  }

  void describe(Report& report, const Context& context) const override {
    describe_maze(report, maze_, context);
    report.add_nulls_if_missing(
        "solvable solution_length turns decisions difficulty forks behind_goal border_run winding "
        "lures");
  }

  void check_style(const Style& style) const override {
    check_level(style, /*is_maze=*/true, /*has_level=*/false);
    check_sizes(style);
    check_colors(style, /*is_maze=*/true);
    check_tiles(style);
    check_tiles_fit(maze_, style);
    check_lines_fit(maze_.grid(), style);
    if (style.solver) check_solver(maze_, *style.solver);
  }

  Findings find(const Style& style, const Context& context) const override {
    return find_for_style(maze_, style, context);
  }

  std::unique_ptr<const Painter> painter(const Figure& figure) const override {
    return painter_of_maze({figure, maze_});
  }

  std::unique_ptr<const Outlines> outlines(const Figure& figure) const override {
    return outlines_of_maze({figure, maze_});
  }

  MapView map(const Message& format) const override {
    if (!has_rows()) {
      throw bad_input(
          "{} needs a maze of square cells on one floor, and cannot hold {}; write json", format,
          obstacle_to_blocks(layout_));
    }
    if (layout_.surface != Surface::Flat)
      throw bad_input("{} cannot hold --surface; use --wrap ring, or write json", format);
    return {.wrap = layout_.wrap,
            .is_block_form = true,
            .is_wall_outside = maze_.grid().presence() != nullptr};
  }

  Ends ends_on_map(const Figure& /*figure*/, const Context& /*context*/) const override {
    return maze_.ends();
  }

  const Walkable* walkable() const override { return this; }
  Ends own_ends() const override { return maze_.ends(); }
  Route solution(const Context& context) const override { return solve(maze_, context); }
  bool can_use(Solver solver) const override { return can_use_solver(maze_, solver); }

  SearchRecord search(Solver solver, const Context& context) const override {
    return record_search(maze_, solver, context);
  }

  Field field(FieldKind kind, Seed seed, const Context& context) const override {
    Field values = field_of(maze_, kind, seed, context);
    if (kind == FieldKind::Detour) return wall_rows(maze_, values);
    return values;
  }

  Field steps_from(CellId cell, const Context& context) const override {
    return distances_from(Graph(maze_), {&cell, 1}, context);
  }

 private:
  const Maze& maze_;
  const GridLayout& layout_;
};

}  // namespace

template <>
SubjectEntry<Maze> entry_of() {
  return {.name = "maze",
          .views = make_views<MazeViews>,
          .read_saved = read_saved_maze,
          .operations = {&maze_operation()},
          .plan_read = plan_read_maze,
          .formats = maze_formats(),
          .input_formats = maze_input_formats()};
}

}  // namespace mizmaze
