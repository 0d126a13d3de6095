#include "maze/paint/picture_ink.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "draw/color.hpp"
#include "grid/vectors.hpp"
#include "maze/pictures/gray_plane.hpp"

namespace mizmaze {
namespace {

/// The narrowest corridor, in units of the grid.
constexpr double kPencilRoom = 0.27;

/// The share of the paper that walls cover, for a darkness from 0 to 1.
double cover_for(double darkness, bool has_colors) {
  const double lightest = has_colors ? 0.2 : 0.065;
  constexpr double kDarkest = 0.68;
  return lightest + (kDarkest - lightest) * darkness * (0.8 + 0.2 * darkness);
}

/// Half the thickness of the walls at each corner.
class WallRadii {
 public:
  WallRadii(const FloorPlan& plan, bool is_negative)
      : plan_(plan),
        corners_(plan.flow()->corners),
        blank_(static_cast<int>(plan.tiling().extent.x), static_cast<int>(plan.tiling().extent.y)),
        radii_(corners_.size()) {
    const Shading& shading = plan.tiling().shading;
    for (std::size_t corner = 0; corner < corners_.size(); ++corner) {
      const double darkness = shading.darkness[corner] / 255.0;
      covers_.push_back(cover_for(is_negative ? 1 - darkness : darkness, !shading.colors.empty()));
      set(corner, covers_.back() * corners_[corner].pitch / 2);
    }
  }

  /// Walls get thicker or thinner where the ink nearby differs from what the picture asks for.
  std::vector<double> fitted_to(std::span<const InkedWall> walls) && {
    constexpr int kRounds = 2;
    constexpr double kNearby = 1.2;
    constexpr double kMostChange = 1.25;
    const GrayPlane wanted = blurred(ink_wanted(), kNearby);
    for (int round = 0; round < kRounds; ++round) {
      const GrayPlane laid = blurred(ink_laid(walls), kNearby);
      for (std::uint32_t corner = 0; corner < corners_.size(); ++corner) {
        const double change =
            gray_at(wanted, share_of(corner)) / std::max(gray_at(laid, share_of(corner)), 1e-3);
        set(corner, radii_[corner] * std::clamp(change, 1 / kMostChange, kMostChange));
      }
      smooth();
    }
    return std::move(radii_);
  }

 private:
  Point share_of(std::uint32_t corner) const {
    return {corners_[corner].knot.x / blank_.width, corners_[corner].knot.y / blank_.height};
  }

  void set(std::size_t corner, double radius) {
    const double clearance = corners_[corner].clearance;
    radii_[corner] = std::min(radius, std::max(clearance - kPencilRoom / 2, clearance / 4));
  }

  GrayPlane ink_wanted() const {
    GrayPlane ink = blank_;
    for (CellId cell = 0; cell < plan_.tiling().cell_count(); ++cell) {
      const auto sides = plan_.tiling().sides_of(cell);
      Point before = plan_.corner(sides.back().corner) - plan_.center(cell);
      for (const Tiling::Side& side : sides) {
        const Point spoke = plan_.corner(side.corner) - plan_.center(cell);
        const double area = cross_product(std::exchange(before, spoke), spoke) / 2;
        add_at(ink, share_of(side.corner), area * covers_[side.corner]);
      }
    }
    return ink;
  }

  GrayPlane ink_laid(std::span<const InkedWall> walls) const {
    GrayPlane ink = blank_;
    for (const InkedWall& wall : walls) {
      const double length = length_of(plan_.corner(wall.span.to) - plan_.corner(wall.span.from));
      for (const std::uint32_t end : {wall.span.from, wall.span.to})
        add_at(ink, share_of(end), length * radii_[end]);
    }
    return ink;
  }

  /// Corners lie left and right of a wall in turn, so on an edge they would make it beaded.
  void smooth() {
    const std::vector<double> before = radii_;
    for (std::size_t corner = 0; corner < corners_.size(); ++corner) {
      const auto [first, second] = corners_[corner].through;
      if (first != kNoEdgeId)
        set(corner, (before[first] + 2 * before[corner] + before[second]) / 4);
    }
  }

  const FloorPlan& plan_;
  const std::vector<FlowingWalls::Corner>& corners_;
  /// It has a pixel for each unit of the grid.
  GrayPlane blank_;
  std::vector<double> covers_;
  std::vector<double> radii_;
};

class RibbonPainter {
 public:
  RibbonPainter(const FloorPlan& plan, std::span<const InkedWall> walls, bool is_negative)
      : plan_(plan),
        corners_(plan.flow()->corners),
        walls_(walls),
        radii_(WallRadii(plan, is_negative).fitted_to(walls)),
        onward_(corners_.size(), {kNoEdgeId, kNoEdgeId}),
        is_drawn_(walls.size()) {
    for (std::uint32_t wall = 0; wall < walls.size(); ++wall) {
      for (const FloorPlan::Span span : {walls[wall].span, walls[wall].span.reversed()}) {
        for (const std::size_t way : {0, 1}) {
          if (corners_[span.from].through[way] == span.to) onward_[span.from][way] = wall;
        }
      }
    }
  }

  void draw(tiles::Canvas& canvas, int layer) {
    for (std::uint32_t wall = 0; wall < walls_.size(); ++wall) {
      if (is_drawn_[wall]) continue;
      is_drawn_[wall] = true;
      run_ = {walls_[wall].span.from, walls_[wall].span.to};
      lengthen(walls_[wall].color);
      std::ranges::reverse(run_);
      lengthen(walls_[wall].color);
      Path& path = canvas.fill(layer, walls_[wall].color);
      trace_half(path, true);
      std::ranges::reverse(run_);
      trace_half(path, false);
      path.close();
    }
  }

 private:
  /// Short ribbons are quicker to draw, since a band of pixels meets few that it does not need.
  static constexpr std::size_t kLongestRun = 24;

  /// Follows the wall on from the run's end, while it is smooth and of one color.
  void lengthen(Color color) {
    while (run_.size() < kLongestRun) {
      const auto& through = corners_[run_.back()].through;
      const std::uint32_t before = run_[run_.size() - 2];
      if (through[0] != before && through[1] != before) return;
      const std::size_t way = through[0] == before ? 1 : 0;
      const std::uint32_t wall = onward_[run_.back()][way];
      if (is_drawn_[wall] || walls_[wall].color != color) return;
      is_drawn_[wall] = true;
      run_.push_back(through[way]);
    }
  }

  /// Along the run's left edge, and round its end.
  void trace_half(Path& path, bool starts) const {
    const auto left_of = [](Point way) { return turned_clockwise(direction_of(way)) * -1; };
    Point edge;
    Point aside;
    for (std::size_t i = 1; i < run_.size(); ++i) {
      const std::array<Point, 4> curve = plan_.curve_of({run_[i - 1], run_[i], false});
      const Point first = left_of(curve[1] - curve[0]);
      const Point last = left_of(curve[3] - curve[2]);
      const Point middle = left_of(curve[2] - curve[1]);
      const double from = radii_[run_[i - 1]];
      const double to = radii_[run_[i]];
      // Each leg of the control polygon is moved aside, and they meet where they cross.
      const auto miter = [&](Point end) {
        return (end + middle) * (1 / std::max(1.0, 1 + dot_product(end, middle)));
      };
      if (starts && i == 1) path.move_to(curve[0] + first * from);
      aside = last * to;
      edge = curve[3] + aside;
      path.curve_to(curve[1] + miter(first) * (from + (to - from) / 4),
                    curve[2] + miter(last) * (to + (from - to) / 4), edge);
    }
    const Point beyond = turned_clockwise(aside) * (4.0 / 3);
    path.curve_to(edge + beyond, edge - aside * 2 + beyond, edge - aside * 2);
  }

  const FloorPlan& plan_;
  const std::vector<FlowingWalls::Corner>& corners_;
  std::span<const InkedWall> walls_;
  /// By corner: half the wall's thickness, and the walls that lead to its `through`.
  std::vector<double> radii_;
  std::vector<std::array<std::uint32_t, 2>> onward_;
  std::vector<bool> is_drawn_;
  std::vector<std::uint32_t> run_;
};

}  // namespace

Color picture_ink(const Shading& shading, std::uint32_t from, std::uint32_t to) {
  // The paper between the walls pales them, so their ink is stronger and deeper than the picture.
  constexpr double kChromaGain = 2.1;
  constexpr double kLightest = 0.7;
  // Few colors make few paths.
  constexpr double kSteps = 60;
  const Oklab seen = to_oklab(blend(shading.colors[from], shading.colors[to], 0.5));
  const double lightness = shading.darkness.empty()
                               ? seen.lightness
                               : 1 - 0.85 * (shading.darkness[from] + shading.darkness[to]) / 510;
  const auto stepped = [](double value, double steps) { return std::round(value * steps) / steps; };
  return to_color({stepped(0.06 + kLightest * lightness, kSteps / 2),
                   stepped(kChromaGain * seen.a, kSteps), stepped(kChromaGain * seen.b, kSteps)});
}

void draw_swelling_walls(tiles::Canvas& canvas, int layer, const FloorPlan& plan,
                         std::span<const InkedWall> walls, bool is_negative) {
  RibbonPainter(plan, walls, is_negative).draw(canvas, layer);
}

}  // namespace mizmaze
