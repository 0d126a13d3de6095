#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "grid/point.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// Something that stands on a flat map of squares, as an editor or a game engine takes it.
struct MapObject {
  /// Points are `start`, `goal`, `spot`, `chokepoint`, `key`, `treasure` and `enemy`. Areas are
  /// `platform`, `ladder`, `room`, `door`, `secret` and `lock`, of which the last three are doors.
  /// One stands on a platform's top edge, and passes through it from any other side.
  /// The user's own objects have any type.
  std::string type;
  /// The type and a number, unless a person has named it. `key 2` opens `lock 2`.
  std::string name;
  /// In the squares of `Views::rows`. A point has one.
  Bounds squares;
  bool is_area = false;
  /// For a door: whether one walks through it `north-south` or `east-west`.
  std::string_view direction;
  /// For a room, such as `round` or `cavern`.
  std::string_view shape;
  /// What the user has given it in Tiled, as a JSON object on one line; else empty.
  std::string properties;
  /// For a dungeon's key: the name of its lock.
  std::string opens;
  /// Of a polygon or a polyline that the user drew, in squares from the map's top left corner.
  std::vector<Point> corners;
  bool is_polygon = false;

  /// What Tiled and the exports call its corners.
  std::string_view corners_key() const { return is_polygon ? "polygon" : "polyline"; }
};

/// Whether it can be one of an object's corners.
bool is_near_map(Point corner);

/// What the user has put on a map, and its subject has no place for: objects of other types, the
/// properties of any object, and all spots once one of them was changed.
struct UserObjects {
  /// In squares.
  Size map_size;
  std::vector<MapObject> objects;
};

/// In squares from the map's top left corner.
Point middle_of(const MapObject& object);

/// Whether it is a door that all can see, with or without a lock.
inline bool is_visible_door(const MapObject& object) {
  return object.type == "door" || object.type == "lock";
}

/// Whether a door's leaf reaches from west to east.
inline bool spans_west_to_east(const MapObject& door) {
  return door.direction == "north-south";
}

inline bool is_start_or_goal(const MapObject& object) {
  return object.type == "start" || object.type == "goal";
}

/// Two objects that agree in this are taken for the same: the type, and the top left square.
using ObjectPlace = std::tuple<std::string, std::int64_t, std::int64_t>;
inline ObjectPlace place_of_object(std::string_view type, const Bounds& squares) {
  return {std::string(type), squares.corner.x, squares.corner.y};
}

/// The ends, the spots and all else. Throws unless the subject is a flat map of squares.
std::vector<MapObject> objects_on_map(const Figure& figure, const Context& context);

/// None, with a remark, if the map no longer has the size that they were placed on.
std::span<const MapObject> user_objects_of(const Figure& figure, const Context& context);

/// Spots that the user has placed count instead of those that a level picks.
void drop_replaced_spots(std::vector<MapObject>& objects, std::span<const MapObject> by_user);

/// Likewise for the cells that the figure shows as spots.
void take_placed_spots(const Figure& figure, std::vector<CellId>& spots);

/// `objects_on_map`, with the user's objects and properties.
std::vector<MapObject> objects_for_export(const Figure& figure, const Context& context);

}  // namespace mizmaze
