#include "maze/paint/floor_plan.hpp"
#include "draw/polyline.hpp"
#include "grid/vectors.hpp"

#include <array>
#include <cmath>
#include <complex>

namespace mizmaze {
namespace {

/// Multiplying these turns them, and their logarithm lays rings out straight.
using Spoke = std::complex<double>;

Spoke spoke(Point hub, Point point) {
  return {point.x - hub.x, point.y - hub.y};
}

Point tip(Point hub, Spoke spoke) {
  return hub + Point{spoke.real(), spoke.imag()};
}

}  // namespace

double corridor_width(GridKind kind) {
  switch (kind) {
    case GridKind::Triangle:
      return 0.8;
    case GridKind::Polar:
      return 0.85;
    case GridKind::Octagon:
      return 0.7;
    case GridKind::Voronoi:
      return 0.8;
    default:
      return 1;
  }
}

double corridor_width(const GridLayout& layout) {
  return corridor_width(layout.kind) / (1 << layout.splits);
}

FloorPlan::FloorPlan(const Maze& maze, std::optional<WallShape> shape) : FloorPlan(maze.grid()) {
  if (walls_flow(maze.grid().layout(), shape))
    flow_ = std::make_shared<const FlowingWalls>(make_walls_flow(maze, *tiling_));
}

std::array<Point, 4> FloorPlan::curve_of(Span span) const {
  const auto handle = [&](std::uint32_t at, std::uint32_t toward) {
    const FlowingWalls::Corner& own = flow_->corners[at];
    const Point other = flow_->corners[toward].control;
    const bool runs_through = own.through[0] == toward || own.through[1] == toward;
    return runs_through ? own.control + (other - own.control) * own.handle
                        : own.knot + (other - own.knot) * (1.0 / 3);
  };
  return {corner(span.from), handle(span.from, span.to), handle(span.to, span.from),
          corner(span.to)};
}

FloorPlan::Span FloorPlan::span(CellId cell, unsigned side) const {
  const auto sides = tiling_->sides_of(cell);
  return {sides[side].corner, sides[(side + 1) % sides.size()].corner, sides[side].radius != 0};
}

Point FloorPlan::hub(std::uint32_t corner) const {
  const std::size_t corners_per_floor = tiling_->corners.size() / tiling_->floor_corners.size();
  return tiling_->floor_corners[corner / corners_per_floor] + tiling_->floor_extent * 0.5;
}

Point FloorPlan::along(Span span, double t) const {
  if (const std::vector<Point> bends = tiling_->bends_between(span.from, span.to); !bends.empty()) {
    Polyline line{corner(span.from)};
    line.insert(line.end(), bends.begin(), bends.end());
    line.push_back(corner(span.to));
    return point_along(line, t).place;
  }
  if (flow_) return on_curve(curve_of(span), t);
  if (!span.is_arc) return corner(span.from) * (1 - t) + corner(span.to) * t;
  const Point middle = hub(span.from);
  const Spoke from = spoke(middle, corner(span.from));
  return tip(middle, from * std::polar(1.0, t * std::arg(spoke(middle, corner(span.to)) / from)));
}

Point FloorPlan::gate(CellId cell, unsigned side, double beyond) const {
  const Span line = span(cell, side);
  const Point chord = corner(line.to) - corner(line.from);
  const bool is_inside = flow_ && tiling_->sides_of(cell)[side].edge != kNoEdgeId;
  const Point middle =
      is_inside ? flow_->gates[tiling_->first_side[cell] + side] : along(line, 0.5);
  if (beyond == 0) return middle;
  return middle + Point{chord.y, -chord.x} * (beyond / std::hypot(chord.x, chord.y));
}

void FloorPlan::trace(Path& path, Span span) const {
  const std::vector<Point> bends = tiling_->bends_between(span.from, span.to);
  if (flow_ && bends.empty()) {
    const std::array<Point, 4> curve = curve_of(span);
    path.curve_to(curve[1], curve[2], curve[3]);
    return;
  }
  if (!span.is_arc) {
    for (const Point bend : bends) path.line_to(bend);
    path.line_to(corner(span.to));
    return;
  }
  const Point middle = hub(span.from);
  const Spoke from = spoke(middle, corner(span.from));
  const Spoke to = spoke(middle, corner(span.to));
  const double handle = 4 * std::tan(std::arg(to / from) / 4) / 3;
  path.curve_to(tip(middle, from * Spoke{1, handle}), tip(middle, to * Spoke{1, -handle}),
                corner(span.to));
}

void FloorPlan::trace_crossing(Path& path, CellId cell, std::optional<unsigned> in,
                               std::optional<unsigned> out) const {
  const auto place = [&](std::optional<unsigned> side) {
    return side ? gate(cell, *side) : center(cell);
  };
  if (flow_) {
    // It leaves each gate toward the center. A gentle bend is a parabola, and a hairpin comes
    // nearer to it, since it would else cut the end of the wall that it turns round.
    const double cosine = dot_product(direction_of(place(in) - center(cell)),
                                      direction_of(place(out) - center(cell)));
    const double reach = (2 + std::clamp(2 * cosine, 0.0, 1.0)) / 3;
    const auto toward_center = [&](Point point) {
      return point + (center(cell) - point) * (in && out ? reach : 1);
    };
    path.curve_to(toward_center(place(in)), toward_center(place(out)), place(out));
    return;
  }
  const bool is_in_ring = has_rings_ && cell % tiling_->cells_per_floor() != 0;
  if (!is_in_ring) {
    // In a large cell, a curve from gate to gate would pass far from the center.
    constexpr double kLongestArm = 0.42;
    const auto near_center = [&](Point point) {
      const Point arm = point - center(cell);
      const double length = std::hypot(arm.x, arm.y);
      return length > kLongestArm ? center(cell) + arm * (kLongestArm / length) : point;
    };
    path.line_to(near_center(place(in)));
    path.curve_to(center(cell), center(cell), near_center(place(out))).line_to(place(out));
    return;
  }

  // The curve is laid out with the ring unrolled: x is the angle from the cell's center, and y the
  // radius. It crosses an arc at right angles, and turns along the ring in the ring's middle.
  const Point middle = hub(span(cell, 0).from);
  const Spoke to_center = spoke(middle, center(cell));
  const auto unrolled = [&](std::optional<unsigned> side) {
    const Spoke to_place = spoke(middle, place(side));
    return Point{std::arg(to_place / to_center), std::abs(to_place)};
  };
  const auto is_arc = [&](std::optional<unsigned> side) {
    return side && span(cell, *side).is_arc;
  };
  const auto turn = [&](std::optional<unsigned> side, std::optional<unsigned> other) {
    const double angle = is_arc(side) ? unrolled(side).x : is_arc(other) ? unrolled(other).x : 0;
    return Point{angle, std::abs(to_center)};
  };
  const std::array curve{unrolled(in), turn(in, out), turn(out, in), unrolled(out)};
  constexpr int kPieces = 10;
  for (int piece = 1; piece <= kPieces; ++piece) {
    const auto [angle, radius] = on_curve(curve, static_cast<double>(piece) / kPieces);
    path.line_to(tip(middle, std::polar(radius, std::arg(to_center) + angle)));
  }
}

}  // namespace mizmaze
