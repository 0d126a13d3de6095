#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

#include "figure/map_objects.hpp"
#include "grid/point.hpp"

// What the exports share.

namespace mizmaze {

template <std::unsigned_integral Number>
void append_low_byte_first(std::string& bytes, Number number) {
  for (std::size_t i = 0; i < sizeof number; ++i) bytes += static_cast<char>(number >> (8 * i));
}

/// The JSON string that `text` starts with; empty if it starts with none.
std::optional<std::string> leading_string(std::string_view text);

/// The string that the first member of this name holds, at any depth. The rest is not parsed.
std::optional<std::string> string_member(std::string_view json, std::string_view name);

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

/// For what is drawn until a game puts its own art there; empty for any other type.
std::optional<Color> stand_in_color(std::string_view type);

}  // namespace mizmaze
