// The circles are cut into columns, counted clockwise from the entrance at the bottom. Next to an
// axis, columns are lanes that run parallel to it, in which the path goes from one circuit to
// another. A turn takes the lane beyond those of all turns that enclose it.

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <utility>

#include "analysis/pixel_plane.hpp"
#include "grid/shapes.hpp"
#include "maze/circuits/path_cells.hpp"

namespace mizmaze {
namespace {

/// The path between two arcs.
struct CircuitTurn {
  int from;
  int to;
  /// In quarters from the entrance, and whether the turn lies before that axis (-1) or after it
  /// (1).
  int axis;
  int side;
  int lane = 0;
};

/// The outside counts as circuit 0, and the center as one after the last.
std::vector<CircuitTurn> turns_of(const CircuitOrder& order) {
  std::vector<CircuitTurn> turns{{0, order.arcs.front().circuit, 0, 1}};
  for (std::size_t i = 0; i < order.arcs.size(); ++i) {
    const CircuitTurn& last = turns.back();
    const int next = i + 1 < order.arcs.size() ? order.arcs[i + 1].circuit : order.circuits + 1;
    turns.push_back({last.to, next, last.axis + last.side * order.arcs[i].quarters, -last.side});
  }
  for (CircuitTurn& turn : turns) {
    turn.lane = static_cast<int>(std::ranges::count_if(turns, [&](const CircuitTurn& other) {
      return other.axis == turn.axis && other.side == turn.side &&
             std::min(other.from, other.to) < turn.from &&
             turn.from < std::max(other.from, other.to);
    }));
  }
  return turns;
}

class RoundLayer {
 public:
  explicit RoundLayer(const CircuitOrder& order)
      : turns_(turns_of(order)),
        circuits_(order.circuits),
        lanes_(std::ranges::max(turns_, {}, &CircuitTurn::lane).lane + 1),
        inner_radius_(std::max(circuits_ / 3.0, 1.1 * lanes_ + 1.2)),
        between_(std::max(2, (circuits_ + 4) / 2)) {}

  Groundwork lay() && {
    const std::vector<Pixel> path = walk();
    std::vector<Point> center;
    // Only eight sides of a cell can open, so the center comes first, and starts at its entrance.
    for (int column = 0; column < columns(); ++column) {
      for (int step = 0; step < kSteps; ++step)
        center.push_back(
            place((path.back().x + column) % columns(), circuits_, {1.0 * step / kSteps, 1}));
    }
    const CellId goal = cells_.add(std::move(center));
    CellId before = add_cell({path.front().x, 0}, path.front(), path[1]);
    const CellId start = before;
    for (std::size_t i = 1; i < path.size(); ++i) {
      const Pixel next = i + 1 < path.size() ? path[i + 1] : path[i] + Pixel{0, 1};
      const CellId cell = add_cell(path[i - 1], path[i], next);
      cells_.join(std::exchange(before, cell), cell);
    }
    cells_.join(before, goal);
    return std::move(cells_).finish(start, goal);
  }

 private:
  static constexpr int kSteps = 8;

  /// Only the main axis has more than one lane on a side.
  int lanes_at(int axis) const { return axis % 4 == 0 ? lanes_ : 1; }
  int column_of_axis(int axis) const {
    return axis == 0 ? 0 : axis * (between_ + 2) + (lanes_ - 1) * (axis == 4 ? 2 : 1);
  }
  int columns() const { return column_of_axis(4); }

  /// The column and the circuit of each cell in turn.
  std::vector<Pixel> walk() const {
    std::vector<Pixel> path{{0, 1}};
    for (const CircuitTurn& turn : turns_) {
      const int column = column_of_axis(turn.axis) + (turn.side > 0 ? turn.lane : -1 - turn.lane);
      const int circuit = std::min(turn.to, circuits_);
      while (path.back().x != column)
        path.push_back(path.back() + Pixel{path.back().x < column ? 1 : -1, 0});
      while (path.back().y != circuit)
        path.push_back(path.back() + Pixel{0, path.back().y < circuit ? 1 : -1});
    }
    return path;
  }

  /// The direction of the point of a circle that lies so far clockwise from an axis.
  static Point beside_axis(int axis, double aside, double radius) {
    Point way{-aside, std::sqrt(radius * radius - aside * aside)};
    for (int quarter = 0; quarter < axis; ++quarter) way = turned_clockwise(way);
    return way * (1 / radius);
  }

  /// `within` goes from 0 to 1 across a cell: clockwise, and inward.
  Point place(int column, int circuit, Point within) const {
    const double radius = inner_radius_ + circuits_ + 1 - circuit - within.y;
    const double at = column + within.x;
    int axis = 0;
    while (axis < 3 && at >= column_of_axis(axis + 1)) ++axis;
    const double after = at - column_of_axis(axis);
    const double before = column_of_axis(axis + 1) - at;
    if (after <= lanes_at(axis)) return beside_axis(axis, after, radius) * radius;
    if (before <= lanes_at(axis + 1)) return beside_axis(axis + 1, -before, radius) * radius;
    const double share = (after - lanes_at(axis)) / between_;
    return direction_of(beside_axis(axis, lanes_at(axis), radius) * (1 - share) +
                        beside_axis(axis + 1, -lanes_at(axis + 1), radius) * share) *
           radius;
  }

  /// Where the path turns, the cell is a quarter of a disk, and stone fills the corner.
  CellId add_cell(Pixel before, Pixel cell, Pixel next) {
    const auto add_line = [&](std::vector<Point>& line, Point from, Point to) {
      for (int step = 0; step < kSteps; ++step)
        line.push_back(place(cell.x, cell.y, from + (to - from) * (1.0 * step / kSteps)));
    };
    const auto polygon = [&](std::initializer_list<Point> corners, bool is_closed) {
      std::vector<Point> line;
      for (auto corner = corners.begin(); corner + 1 != corners.end(); ++corner)
        add_line(line, corner[0], corner[1]);
      if (is_closed) add_line(line, corners.end()[-1], *corners.begin());
      return line;
    };
    if (before.x == next.x || before.y == next.y)
      return cells_.add(polygon({{0, 0}, {1, 0}, {1, 1}, {0, 1}}, true));
    const Point pivot{before.x + next.x > 2 * cell.x ? 1.0 : 0.0,
                      before.y + next.y > 2 * cell.y ? 1.0 : 0.0};
    const Point far = Point{1, 1} - pivot;
    std::vector<Point> disk = polygon({{pivot.x, far.y}, pivot, {far.x, pivot.y}}, false);
    std::vector<Point> stone = polygon({{pivot.x, far.y}, far, {far.x, pivot.y}}, false);
    for (int step = 0; step < 2 * kSteps; ++step) {
      const double turns = step / (8.0 * kSteps);
      const Point on_arc{(far.x - pivot.x) * cosine(turns), (far.y - pivot.y) * sine(turns)};
      disk.push_back(place(cell.x, cell.y, pivot + on_arc));
      stone.push_back(disk.back());
    }
    cells_.add_stone(std::move(stone));
    return cells_.add(std::move(disk));
  }

  std::vector<CircuitTurn> turns_;
  int circuits_;
  int lanes_;
  double inner_radius_;
  /// The columns of a quarter that are no lanes.
  int between_;
  PathCells cells_;
};

}  // namespace

Groundwork round_labyrinth(const CircuitOrder& order) {
  return RoundLayer(order).lay();
}

}  // namespace mizmaze
