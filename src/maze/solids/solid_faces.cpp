// Each cell is cut into a room in its middle, a strip along each side, and a kite at each corner.
// Kites and the strips of walls are raised, and a flank stands wherever what is raised meets what
// is not. Since kites are always raised and rooms never, no two raised parts touch only at a point.

#include "maze/solids/solid_faces.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "grid/topology.hpp"
#include "grid/vectors.hpp"
#include "maze/paint/ways.hpp"

namespace mizmaze {
namespace {

using FaceKind = SolidFace::Kind;

class FaceBuilder {
 public:
  FaceBuilder(const Maze& maze, const Body& body, double thickness, double height)
      : maze_(maze),
        tiling_(tiling_of(maze.grid())),
        body_(body),
        thickness_(thickness),
        height_(height) {}

  std::vector<SolidFace> build() && {
    for (CellId cell = 0; cell < tiling_->cell_count(); ++cell) add_cell(cell);
    for (const auto& [ends, face] : face_along_) {
      const auto twin = face_along_.find({ends.second, ends.first});
      const bool is_at_rim = twin == face_along_.end();
      const bool drops = is_at_rim || faces_[twin->second].kind != FaceKind::Top;
      const BodyPoint from = points_[ends.first];
      const BodyPoint to = points_[ends.second];
      const auto add = [&, own = face](FaceKind kind, std::vector<SpacePoint> corners) {
        faces_.push_back({kind, faces_[own].cell, faces_[own].side, std::move(corners)});
      };
      if (faces_[face].kind == FaceKind::Top && drops)
        add(FaceKind::Flank, {from.place, to.place, to.raised(height_), from.raised(height_)});
      if (is_at_rim)
        add(FaceKind::Lid,
            {to.place, from.place, {0, std::copysign(body_.half_height(), from.place.y), 0}});
    }
    return std::move(faces_);
  }

 private:
  using PointId = std::uint32_t;

  PointId new_point(Point flat) {
    points_.push_back(body_.at(flat));
    return static_cast<PointId>(points_.size() - 1);
  }

  /// The point that an edge has next to a post, or with no edge the post itself. Both sides of a
  /// seam get the one that was asked for first.
  PointId shared_point(std::uint32_t edge, std::uint32_t corner, Point flat) {
    const auto [entry, is_new] = shared_.try_emplace({edge, tiling_->posts[corner]});
    if (is_new) entry->second = new_point(flat);
    return entry->second;
  }

  /// Clockwise in the flat picture, which is clockwise from outside too.
  void add_level(FaceKind kind, CellId cell, unsigned side, std::vector<PointId> ring) {
    std::ranges::reverse(ring);
    SolidFace face{kind, cell, side};
    for (std::size_t i = 0; i < ring.size(); ++i) {
      face.corners.push_back(kind == FaceKind::Top ? points_[ring[i]].raised(height_)
                                                   : points_[ring[i]].place);
      face_along_[{ring[i], ring[(i + 1) % ring.size()]}] = faces_.size();
    }
    faces_.push_back(std::move(face));
  }

  /// The room's corner, where the faces of two walls meet.
  Point room_corner(Point before, Point corner, Point after) const {
    const Point back = direction_of(before - corner);
    const Point ahead = direction_of(after - corner);
    const double sine_of_angle = cross_product(ahead, back);
    constexpr double kStraight = 0.05;
    if (sine_of_angle < kStraight) return corner + turned_clockwise(ahead) * (thickness_ / 2);
    return corner + (back + ahead) * (thickness_ / 2 / sine_of_angle);
  }

  void add_cell(CellId cell) {
    const auto sides = tiling_->sides_of(cell);
    const auto count = static_cast<unsigned>(sides.size());
    const auto corner_of = [&](unsigned side) { return sides[side % count].corner; };
    const auto place_of = [&](unsigned side) { return tiling_->corners[corner_of(side)]; };
    std::vector<PointId> room;
    // Where each side's strip starts and stops.
    std::vector<std::pair<PointId, PointId>> strips;
    for (unsigned side = 0; side < count; ++side) {
      room.push_back(
          new_point(room_corner(place_of(side + count - 1), place_of(side), place_of(side + 1))));
      const Point step = direction_of(place_of(side + 1) - place_of(side)) * (thickness_ / 2);
      const auto point_near = [&](unsigned end, Point flat) {
        return sides[side].edge == kNoEdgeId ? new_point(flat)
                                             : shared_point(sides[side].edge, corner_of(end), flat);
      };
      const PointId start = point_near(side, place_of(side) + step);
      strips.emplace_back(start, point_near(side + 1, place_of(side + 1) - step));
    }
    for (unsigned side = 0; side < count; ++side) {
      const bool is_open = is_door(maze_, cell, side) || cell_beyond(maze_, cell, side);
      const unsigned before = (side + count - 1) % count;
      const auto [start, stop] = strips[side];
      add_level(is_open ? FaceKind::Doorway : FaceKind::Top, cell, side,
                {start, stop, room[(side + 1) % count], room[side]});
      add_level(FaceKind::Top, cell, is_open ? before : side,
                {shared_point(kNoEdgeId, corner_of(side), place_of(side)), start, room[side],
                 strips[before].second});
    }
    add_level(FaceKind::Room, cell, 0, std::move(room));
  }

  const Maze& maze_;
  std::shared_ptr<const Tiling> tiling_;
  const Body& body_;
  double thickness_;
  double height_;
  std::vector<BodyPoint> points_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, PointId> shared_;
  /// The level face that has these two corners in a row.
  std::map<std::pair<PointId, PointId>, std::size_t> face_along_;
  std::vector<SolidFace> faces_;
};

}  // namespace

std::vector<SolidFace> solid_faces(const Maze& maze, const Body& body, double thickness,
                                   double height) {
  return FaceBuilder(maze, body, thickness, height).build();
}

double thickest_solid_wall(const Grid& grid) {
  const auto tiling = tiling_of(grid);
  double shortest = 1;
  for (CellId cell = 0; cell < tiling->cell_count(); ++cell) {
    Point before = tiling->corners[tiling->sides_of(cell).back().corner];
    for (const Tiling::Side& side : tiling->sides_of(cell)) {
      const Point corner = tiling->corners[side.corner];
      const Point center = tiling->centers[cell];
      shortest = std::min({shortest, length_of(corner - before),
                           2 * length_of(center - nearest_between(before, corner, center))});
      before = corner;
    }
  }
  return 0.7 * shortest;
}

}  // namespace mizmaze
