#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mizmaze/figure.hpp"

namespace mizmaze {

/// Something that stands on a flat map of squares, as an editor or a game engine takes it.
struct MapObject {
  /// Points are `start`, `goal`, `spot`, `chokepoint`, `key`, `treasure` and `enemy`. Areas are
  /// `platform`, `ladder`, `room`, `door`, `secret` and `lock`, of which the last three are doors.
  /// One stands on a platform's top edge, and passes through it from any other side.
  std::string_view type;
  /// The type and a number, unless a person has named it. `key 2` opens `lock 2`.
  std::string name;
  /// In the squares of `Views::rows`. A point has one.
  Bounds squares;
  bool is_area = false;
  /// For a door: whether one walks through it `north-south` or `east-west`.
  std::string_view direction;
  /// For a room, such as `round` or `cavern`.
  std::string_view shape;
};

/// The ends, the spots and all else. Throws unless the subject is a flat map of squares.
std::vector<MapObject> objects_on_map(const Figure& figure, const Context& context);

}  // namespace mizmaze
