#include "formats/data/objects_json.hpp"

#include <fmt/format.h>

#include <utility>

#include "formats/data/json_text.hpp"
#include "formats/map/wide_map.hpp"

namespace mizmaze {

std::string lock_opened_by(const MapObject& object) {
  if (!object.opens.empty()) return object.opens;
  if (object.type != "key" || !object.name.starts_with(object.type)) return {};
  return "lock" + object.name.substr(object.type.size());
}

std::string object_json(const MapObject& object) {
  const auto [corner, size] = object.squares;
  std::string json = fmt::format(R"({{"type":{},"name":{},"x":{},"y":{})", json_string(object.type),
                                 json_string(object.name), corner.x, corner.y);
  if (object.is_area) json += fmt::format(R"(,"width":{},"height":{})", size.width, size.height);
  if (!object.corners.empty()) {
    json += fmt::format(R"(,"{}":)", object.corners_key());
    char before = '[';
    for (const auto [x, y] : object.corners)
      json += fmt::format("{}[{},{}]", std::exchange(before, ','), x, y);
    json += ']';
  }
  if (!object.direction.empty()) json += R"(,"direction":)" + json_string(object.direction);
  if (!object.shape.empty()) json += R"(,"shape":)" + json_string(object.shape);
  if (const std::string lock = lock_opened_by(object); !lock.empty())
    json += R"(,"opens":)" + json_string(lock);
  if (!object.properties.empty()) json += R"(,"properties":)" + object.properties;
  return json + '}';
}

std::string objects_json(const Figure& figure, const Context& context) {
  const std::vector<MapObject> objects = with_tile_widths(
      figure, context, [&](const Figure& map) { return objects_for_export(map, context); });
  std::string json = "[";
  for (const MapObject& object : objects) {
    if (json.size() > 1) json += ',';
    json += object_json(object);
  }
  return json + ']';
}

}  // namespace mizmaze
