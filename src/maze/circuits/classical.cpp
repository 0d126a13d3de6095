// The drawing starts from a square that holds a cross, angles nested in its quarters, and a dot at
// each corner. Walls leave the square's edge at every unit, and arch over it to the other side.
// They are drawn as with a string: round a point on the top edge, and then round each corner that
// the string wraps.

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "grid/shapes.hpp"
#include "grid/vectors.hpp"
#include "maze/circuits/path_cells.hpp"

namespace mizmaze {
namespace {

constexpr int kStepsAQuarter = 24;

class ClassicalLayer {
 public:
  /// The cross's middle is the origin.
  explicit ClassicalLayer(int circuits) : circuits_(circuits), half_((circuits + 1) / 4) {}

  Groundwork lay() && {
    for (int y = -half_; y < half_; ++y) {
      for (int x = -half_; x < half_; ++x) add_square(x, y);
    }
    // Wall 0 bounds the center, and circuits lie between each wall and the next.
    for (int wall = 0; wall < circuits_; ++wall) add_circuit(wall);
    std::vector<Point> center;
    for (int step = -kStepsAQuarter; step <= kStepsAQuarter; ++step)
      center.push_back(on_wall(0, step));
    const CellId goal = cells_.add(center);
    cells_.join(goal, square_at({0.5, 0.5 - half_}));
    return std::move(cells_).finish(square_at({-0.5, half_ - 0.5}), goal);
  }

 private:
  CellId square_at(Point place) const {
    return static_cast<CellId>(static_cast<int>(place.y + half_) * 2 * half_ +
                               static_cast<int>(place.x + half_));
  }

  /// Squares of one quarter are joined if the same angle of the drawing passes them.
  void add_square(int x, int y) {
    const Point corner{1.0 * x, 1.0 * y};
    const CellId cell =
        cells_.add({corner, corner + Point{1, 0}, corner + Point{1, 1}, corner + Point{0, 1}});
    const auto lane = [](int column, int row) {
      return std::min(std::abs(2 * column + 1), std::abs(2 * row + 1));
    };
    if (x != -half_ && x != 0 && lane(x - 1, y) == lane(x, y)) cells_.join(cell, cell - 1);
    if (y != -half_ && y != 0 && lane(x, y - 1) == lane(x, y)) cells_.join(cell, cell - 2 * half_);
  }

  /// How much of the string lies along the top edge, to the right (1) or the left (-1).
  double along_top(int way) const { return half_ - 0.5 * way; }

  /// The steps from straight up at which a wall comes down on the square.
  int last_step(int wall, int way) const {
    const double beyond = wall + 0.5 - along_top(way);
    return kStepsAQuarter * (beyond <= 0 ? 1 : beyond <= 2 * half_ ? 2 : 3);
  }

  Point on_wall(int wall, int step) const {
    const int way = step < 0 ? -1 : 1;
    Point hub{0.5, -1.0 * half_};
    double radius = wall + 0.5;
    if (std::abs(step) > kStepsAQuarter) {
      hub.x = way * half_;
      radius -= along_top(way);
    }
    if (std::abs(step) > 2 * kStepsAQuarter) {
      hub.y = half_;
      radius -= 2 * half_;
    }
    const double turns = step / (4.0 * kStepsAQuarter);
    return hub + Point{sine(turns), -cosine(turns)} * radius;
  }

  void add_circuit(int wall) {
    const int cell_steps = wall < 2   ? kStepsAQuarter / 2
                           : wall < 5 ? kStepsAQuarter / 4
                                      : kStepsAQuarter / 8;
    const int first = -last_step(wall + 1, -1);
    const int last = last_step(wall + 1, 1);
    // Half a unit beyond either end lies a square.
    const auto square_beyond = [&](int step, int way) {
      const Point outward = on_wall(wall + 1, step) - on_wall(wall, step);
      return square_at(on_wall(wall, step) + outward * 0.5 +
                       turned_clockwise(outward) * (0.5 * way));
    };
    CellId before = square_beyond(first, -1);
    for (int step = first; step < last;) {
      // A cell that turns round a wall's end takes the whole quarter.
      const bool is_pivot = length_of(on_wall(wall, step + 1) - on_wall(wall, step)) < 1e-6;
      const int end = step + (is_pivot ? kStepsAQuarter : cell_steps);
      std::vector<Point> corners;
      for (int at = step; at <= end; ++at) corners.push_back(on_wall(wall + 1, at));
      for (int at = end; at >= step; --at) corners.push_back(on_wall(wall, at));
      const CellId cell = cells_.add(std::move(corners));
      cells_.join(std::exchange(before, cell), cell);
      step = end;
    }
    cells_.join(before, square_beyond(last, 1));
  }

  int circuits_;
  /// Half the square's side.
  int half_;
  PathCells cells_;
};

}  // namespace

Groundwork classical_labyrinth(int circuits) {
  return ClassicalLayer(circuits).lay();
}

}  // namespace mizmaze
