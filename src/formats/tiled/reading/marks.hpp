#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tiled/document/document.hpp"
#include "formats/tiled/reading/layers.hpp"
#include "formats/tiled/reading/tilesets.hpp"

namespace mizmaze {

/// The types of the objects that mizmaze writes and reads.
inline constexpr auto kMarkTypes = std::to_array<std::string_view>(
    {"start", "goal", "spot", "chokepoint", "outline", "room", "door", "secret", "lock", "key",
     "treasure", "enemy", "platform", "ladder"});
/// Those of them that cover tiles. Any other stands on the tile under its middle.
inline constexpr auto kAreaTypes =
    std::to_array<std::string_view>({"room", "door", "secret", "lock", "platform", "ladder"});

inline constexpr std::string_view kDirectionProperty = "direction";
inline constexpr std::string_view kShapeProperty = "shape";

constexpr bool is_part_of_lock(std::string_view type) {
  return type == "lock" || type == "key";
}

/// An object. It points into the map's tree.
struct MapMark {
  /// One of `kMarkTypes`, or empty.
  std::string_view type;
  XmlElement* object = nullptr;
  /// The middle of its shape, with the offsets of its layer.
  MapPoint middle;
  /// Of the upright box round an area; 0 for any other.
  MapPoint size;
  /// What pairs a lock and a key: its name without that word, such as "2" or "red".
  std::string label;
  /// If `type` is empty: the type that the user gave it, or else "object".
  std::string user_type;
  std::string name;
  bool is_area = false;
  /// Its own, and those that it inherits from its template and its tile.
  PropertyValues properties;
  /// Of a polygon or a polyline, counted from `middle`.
  std::vector<MapPoint> corners;
  bool is_polygon = false;
  bool is_sprite = false;

  std::string_view any_type() const { return type.empty() ? std::string_view(user_type) : type; }
};

/// See `MapMark::label`.
std::string label_in_name(std::string_view name, std::string_view type);

/// All objects, in the file's order. An object has its own type or class, or else its template's,
/// or else its tile's, or else its name, of which a lock or a key needs only the first or last
/// word.
std::vector<MapMark> marks_of(XmlElement& map, const Tilesets& tilesets, const std::string& folder);

}  // namespace mizmaze
