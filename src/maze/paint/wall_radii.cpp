#include "maze/paint/wall_radii.hpp"

#include <algorithm>
#include <utility>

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
    for (CellId cell = 0; cell < plan_.tiling().cell_count(); ++cell) keep_way_through(cell);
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

  /// Thins a corner and a wall that faces it, until a pencil passes between them.
  void keep_apart(std::uint32_t corner, FloorPlan::Span wall) {
    constexpr double kHairline = 0.02;
    const Point place = plan_.corner(corner);
    const Point middle = on_curve(plan_.curve_of(wall), 0.5);
    for (const std::uint32_t end : {wall.from, wall.to}) {
      const double apart = length_of(place - nearest_between(plan_.corner(end), middle, place));
      const double ink =
          radii_[corner] + std::max(radii_[end], (radii_[wall.from] + radii_[wall.to]) / 2);
      if (ink <= apart - kPencilRoom) continue;
      for (const std::uint32_t thinned : {corner, wall.from, wall.to})
        radii_[thinned] = std::max(kHairline, radii_[thinned] * (apart - kPencilRoom) / ink);
    }
  }

  /// A cell's passages cut its edge into stretches of wall, which the way through lies between.
  void keep_way_through(CellId cell) {
    const Tiling& tiling = plan_.tiling();
    const auto count = static_cast<unsigned>(tiling.sides_of(cell).size());
    const auto is_open = [&](unsigned side) {
      return plan_.flow()->beyond[tiling.first_side[cell] + side] != kNoEdgeId;
    };
    std::vector<unsigned> stretch_of_corner{0};
    for (unsigned side = 0; side < count; ++side)
      stretch_of_corner.push_back(stretch_of_corner.back() + (is_open(side) ? 1 : 0));
    // The last stretch runs on into the first.
    const unsigned stretches = std::max(1U, stretch_of_corner.back());
    for (unsigned side = 0; side < count; ++side) {
      const FloorPlan::Span span = plan_.span(cell, side);
      for (unsigned corner = 0; corner < count && !is_open(side); ++corner) {
        if (stretch_of_corner[corner] % stretches != stretch_of_corner[side] % stretches)
          keep_apart(plan_.span(cell, corner).from, span);
      }
      const double ink = radii_[span.from] + radii_[span.to];
      const double room = length_of(plan_.corner(span.to) - plan_.corner(span.from)) - kPencilRoom;
      if (!is_open(side) || ink <= room) continue;
      for (const std::uint32_t post : {span.from, span.to})
        radii_[post] *= std::max(0.1, room / ink);
    }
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

}  // namespace

std::vector<double> wall_radii(const FloorPlan& plan, std::span<const InkedWall> walls,
                               bool is_negative) {
  return WallRadii(plan, is_negative).fitted_to(walls);
}

}  // namespace mizmaze
