#include "formats/tiled/reading/user_marks.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "figure/map_objects.hpp"
#include "figure/views.hpp"
#include "formats/tiled/reading/dungeon_marks.hpp"
#include "formats/tiled/reading/history.hpp"
#include "grid/names.hpp"

namespace mizmaze {
namespace {

/// Whether a level that is read from the map would pick other spots than it shows, or bare ones.
bool has_spots_by_hand(const OpenMap& map, const std::optional<MapFacts>& facts) {
  std::vector<std::string> found;
  for (const MapMark& mark : map.marks) {
    if (mark.type != "spot") continue;
    if (!mark.properties.empty()) return true;
    found.push_back(fingerprint_of_mark(map, mark));
  }
  if (!facts || has_walls_by_hand(map, facts)) return true;
  const auto written = facts->marks.find("spot");
  return written == facts->marks.end() || written->second != found;
}

/// Whether the subject, or its level, has the objects of this type already.
bool is_part_of_subject(std::string_view type, const MapView& view, bool are_spots_by_hand) {
  if (type == "spot") return !are_spots_by_hand;
  if (type == "platform" || type == "ladder") return view.is_side_on;
  return view.has_rooms || type == "start" || type == "goal" || type == "chokepoint";
}

std::vector<Point> corners_in_squares(const OpenMap& map, const MapMark& mark) {
  // Turning leaves noise in the last digits, and adding 0 leaves no -0.
  const auto in_squares = [](double pixels, double step, std::int64_t first) {
    constexpr double kParts = 1e6;
    return std::round((pixels / step - static_cast<double>(first)) * kParts) / kParts + 0.0;
  };
  std::vector<Point> corners;
  for (const MapPoint arm : mark.corners) {
    corners.push_back({in_squares(mark.middle.x + arm.x, map.step.x, map.frame.corner.x),
                       in_squares(mark.middle.y + arm.y, map.step.y, map.frame.corner.y)});
  }
  return std::ranges::all_of(corners, is_near_map) ? corners : std::vector<Point>();
}

MapObject object_of_mark(const OpenMap& map, const MapMark& mark, const MapView& view) {
  MapObject object{.type = std::string(mark.any_type()),
                   .name = mark.name,
                   .squares = map.squares_for_export(mark),
                   .is_area = mark.is_area};
  if (object.name.empty()) object.name = object.type;
  if (mark.type.empty()) {
    object.corners = corners_in_squares(map, mark);
    object.is_polygon = mark.is_polygon;
  }
  PropertyValues properties = mark.properties;
  if (std::ranges::count(kDoorKindNames, mark.type) > 0) {
    object.direction = name_of(door_leads_east(map, mark, object.squares), kDoorDirectionNames);
    properties.erase(std::string(kDirectionProperty));
  }
  if (mark.type == "room" && view.has_rooms) properties.erase(std::string(kShapeProperty));
  if (!properties.empty()) object.properties = properties_json(properties);
  return object;
}

}  // namespace

std::shared_ptr<const UserObjects> user_objects_in(const OpenMap& map,
                                                   const std::optional<MapFacts>& facts,
                                                   const Subject& subject) {
  const MapView view = views_of(subject)->map("a tile map");
  const bool are_spots_by_hand = has_spots_by_hand(map, facts);
  UserObjects added{map.frame.size};
  for (const MapMark& mark : map.marks) {
    if (mark.type == "outline") continue;
    MapObject object = object_of_mark(map, mark, view);
    if (!object.properties.empty() || !is_part_of_subject(mark.type, view, are_spots_by_hand))
      added.objects.push_back(std::move(object));
  }
  for (const MapMark& mark : map.other_objects)
    added.objects.push_back(object_of_mark(map, mark, view));
  return added.objects.empty() ? nullptr : std::make_shared<const UserObjects>(std::move(added));
}

}  // namespace mizmaze
