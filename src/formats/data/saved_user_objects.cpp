#include "formats/data/saved_user_objects.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "figure/map_objects.hpp"
#include "figure/views.hpp"
#include "formats/data/objects_json.hpp"
#include "formats/data/saved_form.hpp"
#include "grid/names.hpp"

namespace mizmaze {
namespace {

constexpr const char* kUserObjectsKey = "user_objects";

/// It may lie off the map, but is no larger.
MapObject read_user_object(const FlatJson& json, Size map_size) {
  constexpr std::int64_t kFarthest = kLargest / 4;
  const auto length = [&](std::string_view key, std::uint32_t most) {
    return static_cast<std::uint32_t>(json.has(key) ? json.number(key, 1, most) : 1);
  };
  MapObject object{
      .type = std::string(json.text("type")),
      .name = std::string(json.text(json.has("name") ? "name" : "type")),
      .squares = {{json.number("x", -kFarthest, kFarthest),
                   json.number("y", -kFarthest, kFarthest)},
                  {length("width", map_size.width), length("height", map_size.height)}},
      .is_area = json.has("width") || json.has("height")};
  if (json.has("direction")) {
    object.direction =
        name_of(read_name<bool>(json, "direction", kDoorDirectionNames), kDoorDirectionNames);
  }
  return object;
}

std::string properties_in_record(const nlohmann::ordered_json& record) {
  const auto properties = record.find("properties");
  if (properties == record.end() || properties->is_null()) return {};
  if (!properties->is_object()) throw bad_input("\"properties\" must be an object");
  return properties->dump();
}

void read_corners(const nlohmann::ordered_json& record, MapObject& object) {
  object.is_polygon = record.contains("polygon");
  const auto list = record.find(object.corners_key());
  if (list == record.end()) return;
  const auto is_corner = [](const nlohmann::ordered_json& pair) {
    return pair.is_array() && pair.size() == 2 && pair[0].is_number() && pair[1].is_number() &&
           is_near_map({pair[0].get<double>(), pair[1].get<double>()});
  };
  if (!object.is_area || !list->is_array() || !std::all_of(list->begin(), list->end(), is_corner)) {
    throw bad_input(R"("{}" must be [[x, y], ...] in squares, beside a "width" and a "height")",
                    object.corners_key());
  }
  for (const auto& pair : *list)
    object.corners.push_back({pair[0].get<double>(), pair[1].get<double>()});
}

UserObjects user_objects_in_json(std::string_view text, Size map_size) {
  // `FlatJson` checks the fields, but does not keep nested ones such as the properties.
  const auto whole = nlohmann::ordered_json::parse(text);
  UserObjects added{map_size};
  for_each_record(FlatJson(text), kUserObjectsKey, [&](const FlatJson& record, std::size_t index) {
    const auto& nested = whole.at(kUserObjectsKey).at(index);
    if (!nested.is_object()) throw bad_input("it must be an object");
    added.objects.push_back(read_user_object(record, map_size));
    added.objects.back().properties = properties_in_record(nested);
    read_corners(nested, added.objects.back());
  });
  return added;
}

}  // namespace

void save_user_objects(const Figure& figure, JsonWriter& json, const Context& context) {
  const std::span<const MapObject> objects = user_objects_of(figure, context);
  if (objects.empty()) return;
  json.key(kUserObjectsKey).open('[');
  for (const MapObject& object : objects) json.raw(object_json(object));
  json.close(']');
}

std::shared_ptr<const UserObjects> read_saved_user_objects(std::string_view text,
                                                           const Subject& subject,
                                                           const std::string& file_name) {
  // Few files have any, and a search is much quicker than parsing.
  const auto views = views_of(subject);
  if (!contains(text, kUserObjectsKey) || !views->has_rows()) return nullptr;
  try {
    UserObjects added = user_objects_in_json(text, views->rows().size());
    return added.objects.empty() ? nullptr : std::make_shared<const UserObjects>(std::move(added));
  } catch (const Error& error) {
    throw bad_input("{}: {}", file_name, error);
  }
}

}  // namespace mizmaze
