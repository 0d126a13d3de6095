#include "maze/paint/middle_line_picture.hpp"

#include <optional>
#include <vector>

#include "grid/topology.hpp"
#include "grid/vectors.hpp"

namespace mizmaze {
namespace {

class MiddleLinePainter {
 public:
  MiddleLinePainter(tiles::Canvas& canvas, int layer, const Maze& maze, const FloorPlan& plan,
                    const MazeColors& colors, double width)
      : canvas_(canvas),
        layer_(layer),
        maze_(maze),
        plan_(plan),
        colors_(colors),
        width_(width),
        is_drawn_(maze.grid().cell_count()) {}

  void draw() {
    // Lines that have an end start there, and what is left after them is loops.
    for (const bool takes_loops : {false, true}) {
      for (CellId cell = 0; cell < is_drawn_.size(); ++cell) {
        if (is_drawn_[cell] || !maze_.grid().has(cell)) continue;
        const std::vector<unsigned> ways = ways_out(maze_, cell);
        if (ways.size() != 2) {
          for (const unsigned way : ways) follow(cell, std::nullopt, way);
        } else if (takes_loops || !cell_beyond(maze_, cell, ways[0])) {
          follow(cell, ways[0], ways[1]);
        } else if (!cell_beyond(maze_, cell, ways[1])) {
          follow(cell, ways[1], ways[0]);
        }
      }
    }
  }

 private:
  void cross(CellId cell, std::optional<unsigned> in, unsigned out) {
    const FloorPlan::Span side = plan_.span(cell, out);
    const Color color = colors_.colors_cell(cell)
                            ? colors_.cell(cell)
                            : colors_.walls().wall(kOutline, side.from, side.to);
    Path& path = canvas_.stroke(layer_, color, {width_});
    const Point start = in ? plan_.gate(cell, *in) : plan_.center(cell);
    if (path.empty() || length_of(path.points().back() - start) > 1e-6) path.move_to(start);
    plan_.trace_crossing(path, cell, in, out);
    is_drawn_[cell] = true;
  }

  /// Through this cell, and on through those that have two ways.
  void follow(CellId cell, std::optional<unsigned> in, unsigned out) {
    for (;;) {
      cross(cell, in, out);
      const std::optional<CellId> next = cell_beyond(maze_, cell, out);
      if (!next || is_drawn_[*next]) return;
      const std::vector<unsigned> ways = ways_out(maze_, *next);
      if (ways.size() != 2) return;
      in = side_toward(maze_, *next, cell);
      out = ways[ways[0] == in ? 1 : 0];
      cell = *next;
    }
  }

  tiles::Canvas& canvas_;
  int layer_;
  const Maze& maze_;
  const FloorPlan& plan_;
  const MazeColors& colors_;
  double width_;
  std::vector<bool> is_drawn_;
};

}  // namespace

void draw_middle_line(tiles::Canvas& canvas, int layer, const Maze& maze, const FloorPlan& plan,
                      const MazeColors& colors, double width) {
  MiddleLinePainter(canvas, layer, maze, plan, colors, width).draw();
}

}  // namespace mizmaze
