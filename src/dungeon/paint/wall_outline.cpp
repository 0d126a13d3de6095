#include "dungeon/paint/wall_outline.hpp"

#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "draw/polyline.hpp"
#include "dungeon/paint/wobble.hpp"
#include "grid/squares.hpp"
#include "grid/vectors.hpp"

namespace mizmaze {
namespace {

/// A side of a square of floor that has rock beyond it.
struct WallFace {
  Position square;
  Side side = North;

  bool operator==(const WallFace&) const = default;

  /// Going clockwise round the floor.
  Point corner(unsigned turns) const {
    constexpr std::array<Point, 4> kCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    return Point{static_cast<double>(square.x), static_cast<double>(square.y)} +
           kCorners.at((side + turns) % 4);
  }
  Point middle() const { return (corner(0) + corner(1)) * 0.5; }
};

WallFace next_face(const BitPlane& walls, WallFace face) {
  const Position ahead = square_beside(face.square, face.side + 1);
  if (!is_floor_square(walls, ahead)) return {face.square, static_cast<Side>((face.side + 1) % 4)};
  const Position round_corner = square_beside(ahead, face.side);
  if (!is_floor_square(walls, round_corner)) return {ahead, face.side};
  return {round_corner, static_cast<Side>((face.side + 3) % 4)};
}

/// The line goes through a knot, or only bends toward it.
struct Knot {
  Point place;
  bool is_soft = false;
};

void add_ring(Path& path, std::span<const Knot> knots) {
  const auto knot = [&](std::size_t i) { return knots[i % knots.size()]; };
  // Where one bend ends and the next begins.
  const auto joint = [&](std::size_t i) {
    if (!knot(i).is_soft) return knot(i).place;
    return knot(i + 1).is_soft ? (knot(i).place + knot(i + 1).place) * 0.5 : knot(i + 1).place;
  };
  Point pen = joint(0);
  path.move_to(pen);
  for (std::size_t i = 1; i <= knots.size(); ++i) {
    const Point to = joint(i);
    const Point bend = knot(i).place;
    if (knot(i).is_soft) {
      path.curve_to(pen + (bend - pen) * (2.0 / 3), to + (bend - to) * (2.0 / 3), to);
    } else if (to != pen) {
      path.line_to(to);
    }
    pen = to;
  }
  path.close();
}

class WallTracer {
 public:
  WallTracer(const Dungeon& dungeon, const Field& room_of)
      : dungeon_(dungeon), walls_(dungeon.map.walls), room_of_(room_of), in_door_(walls_.size()) {
    for (const DungeonDoor& door : dungeon.doors) set_squares(in_door_, door.squares);
  }

  WallOutline trace() const {
    WallOutline outline;
    // Every ring has a face to the north.
    BitPlane is_traced(walls_.size());
    std::vector<WallFace> ring;
    for_each_square({{}, walls_.size()}, [&](Position square) {
      if (!is_floor_square(walls_, square) ||
          is_floor_square(walls_, square_beside(square, North)) || is_set_at(is_traced, square))
        return;
      ring.assign({{square, North}});
      for (WallFace face = next_face(walls_, ring[0]); face != ring[0];
           face = next_face(walls_, face))
        ring.push_back(face);
      for (const WallFace face : ring) {
        if (face.side == North) set_square(is_traced, face.square);
      }
      add_faces(outline, ring);
    });
    return outline;
  }

 private:
  const DungeonRoom* room_at(Position square) const {
    const std::int32_t room = room_of_[cell_of_square(walls_, square)];
    return room == kNoValue ? nullptr : &dungeon_.rooms[room];
  }

  void add_faces(WallOutline& outline, std::span<const WallFace> ring) const {
    const DungeonRoom* room = room_at(ring[0].square);
    const bool is_lone_rock = ring.size() == 4 && ring[1].square != ring[0].square;
    if (is_lone_rock && room != nullptr && room->shape == RoomShape::Hall) {
      constexpr double kPillarRadius = 0.34;
      outline.pillars.add_circle(ring[0].middle() - Point{0, 0.5}, kPillarRadius);
      return;
    }
    std::vector<Knot> knots;
    for (const WallFace face : ring) add_knots(knots, face);
    add_ring(outline.edge, knots);
  }

  void add_knots(std::vector<Knot>& knots, WallFace face) const {
    constexpr double kRoughness = 0.17;
    const DungeonRoom* room = room_at(face.square);
    const RoomShape shape = room != nullptr ? room->shape : RoomShape::Rectangle;
    const Point middle = face.middle();
    if (is_set_at(in_door_, face.square)) return add_straight(knots, face);
    if (is_rough_floor(dungeon_, room_of_, cell_of_square(walls_, face.square))) {
      const Point wobble{wobble_at(face.square, face.side), wobble_at(face.square, 4 + face.side)};
      // A little into the rock, since bends cut corners.
      const Point outward = middle - (face.corner(0) + face.corner(2)) * 0.5;
      knots.push_back({middle + wobble * kRoughness + outward * 0.16, true});
    } else if (shape == RoomShape::Octagon) {
      knots.push_back({middle});
    } else if (shape == RoomShape::Round) {
      add_on_circle(knots, face, room->squares);
    } else {
      add_straight(knots, face);
    }
  }

  static void add_straight(std::vector<Knot>& knots, WallFace face) {
    const Point from = face.corner(0);
    const Point to = face.corner(1);
    if (knots.empty() || knots.back().is_soft || knots.back().place != from)
      knots.push_back({from});
    const bool goes_on = knots.size() > 1 && !knots[knots.size() - 2].is_soft &&
                         cross_product(from - knots[knots.size() - 2].place, to - from) == 0;
    if (goes_on) knots.pop_back();
    knots.push_back({to});
  }

  /// A wall that a person has added inside the room stays where it is.
  static void add_on_circle(std::vector<Knot>& knots, WallFace face, const Bounds& squares) {
    constexpr double kFarthestFromRim = 0.8;
    const double radius = squares.size.width / 2.0;
    const Point center{static_cast<double>(squares.corner.x) + radius,
                       static_cast<double>(squares.corner.y) + squares.size.height / 2.0};
    const double reach = distance(face.middle(), center);
    if (reach == 0 || std::abs(reach - radius) > kFarthestFromRim) return add_straight(knots, face);
    knots.push_back({center + (face.middle() - center) * (radius / reach), true});
  }

  const Dungeon& dungeon_;
  const BitPlane& walls_;
  const Field& room_of_;
  BitPlane in_door_;
};

}  // namespace

WallOutline trace_walls(const Dungeon& dungeon, const Field& room_of) {
  return WallTracer(dungeon, room_of).trace();
}

bool is_rough_floor(const Dungeon& dungeon, const Field& room_of, CellId cell) {
  return room_of[cell] == kNoValue ? dungeon.is_ruined
                                   : dungeon.rooms[room_of[cell]].shape == RoomShape::Cavern;
}

}  // namespace mizmaze
