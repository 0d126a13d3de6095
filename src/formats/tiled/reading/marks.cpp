#include "formats/tiled/reading/marks.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <utility>

#include "base/capitals.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "formats/tiled/document/document.hpp"
#include "formats/tiled/document/links.hpp"

namespace mizmaze {
namespace {

struct Template {
  XmlElement object;
  Tilesets tilesets;
};

Template read_template(std::string_view link, const std::string& folder) {
  const InputFile file = read_linked_file("template", link, folder);
  const XmlElement root = parse_tiled_file(file);
  const XmlElement* object = root.child("object");
  if (object == nullptr) throw bad_input("{} is no template", file.name);
  return {*object, Tilesets(root, folder_for_links(file.path))};
}

/// Tiled 1.9 alone calls a type a class.
std::string_view own_type_of(const XmlElement& element) {
  return element.get("type").empty() ? element.get("class") : element.get("type");
}

/// An object with all that it leaves to its template.
XmlElement completed(XmlElement object, const XmlElement& pattern) {
  if (own_type_of(object).empty()) object.set("type", std::string(own_type_of(pattern)));
  for (const XmlAttribute& attribute : pattern.attributes) {
    if (!object.has(attribute.name)) object.attributes.push_back(attribute);
  }
  object.children.insert(object.children.end(), pattern.children.begin(), pattern.children.end());
  return object;
}

/// A tile object hangs from the point that its tileset names, which is at first its bottom left.
MapPoint middle_of_tile_object(const XmlElement& object, const XmlElement& tileset) {
  const MapPoint natural{number_in(tileset, "tilewidth"), number_in(tileset, "tileheight")};
  MapPoint size{number_in(object, "width"), number_in(object, "height")};
  if (size.x == 0 || size.y == 0) size = natural;
  std::string_view alignment = tileset.get("objectalignment");
  if (alignment.empty() || alignment == "unspecified") alignment = "bottomleft";
  MapPoint middle;
  if (alignment.ends_with("left")) middle.x = size.x / 2;
  if (alignment.ends_with("right")) middle.x = -size.x / 2;
  if (alignment.starts_with("top")) middle.y = size.y / 2;
  if (alignment.starts_with("bottom")) middle.y = -size.y / 2;
  if (const XmlElement* offset = tileset.child("tileoffset"); offset && natural.x * natural.y > 0) {
    middle.x += number_in(*offset, "x") * size.x / natural.x;
    middle.y += number_in(*offset, "y") * size.y / natural.y;
  }
  return middle;
}

/// The upright box round a shape, counted from its object's position.
struct ShapeBox {
  MapPoint middle;
  MapPoint size;
  std::vector<MapPoint> corners;
  bool is_polygon = false;
};

ShapeBox box_of_shape(const XmlElement& object) {
  for (const XmlElement& shape : object.children) {
    if (shape.name == "point") return {};
    if (shape.name != "polygon" && shape.name != "polyline") continue;
    const std::vector<MapPoint> points = parse_points(shape.get("points"));
    if (points.empty()) return {};
    const auto [left, right] = std::ranges::minmax(points, {}, &MapPoint::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &MapPoint::y);
    return {.middle = {(left.x + right.x) / 2, (top.y + bottom.y) / 2},
            .size = {right.x - left.x, bottom.y - top.y},
            .corners = points,
            .is_polygon = shape.name == "polygon"};
  }
  const MapPoint size{number_in(object, "width"), number_in(object, "height")};
  return {{size.x / 2, size.y / 2}, size};
}

/// One of `kMarkTypes`, or empty. The name counts only for an object without a type.
std::string_view known_type_of(std::string_view type, std::string_view name) {
  if (type.empty()) {
    type = name;
    for (const std::string_view word : {"lock", "key"}) {
      if (label_in_name(name, word) != name) type = word;
    }
  }
  const auto known = std::ranges::find(kMarkTypes, to_lower(trim(type)));
  return known == kMarkTypes.end() ? std::string_view() : *known;
}

/// An object turns clockwise round its own position.
void place_mark(MapMark& mark, const XmlElement& object, const ShapeBox& box) {
  const double angle = number_in(object, "rotation") * std::numbers::pi / 180;
  const double cosine = std::cos(angle);
  const double sine = std::sin(angle);
  mark.middle = {number_in(object, "x") + box.middle.x * cosine - box.middle.y * sine,
                 number_in(object, "y") + box.middle.x * sine + box.middle.y * cosine};
  if (!mark.is_area) return;
  mark.size = {box.size.x * std::abs(cosine) + box.size.y * std::abs(sine),
               box.size.x * std::abs(sine) + box.size.y * std::abs(cosine)};
  for (const MapPoint corner : box.corners) {
    const MapPoint arm{corner.x - box.middle.x, corner.y - box.middle.y};
    mark.corners.push_back({arm.x * cosine - arm.y * sine, arm.x * sine + arm.y * cosine});
  }
  mark.is_polygon = box.is_polygon;
}

MapMark mark_of(const XmlElement& object, const Tilesets& tilesets) {
  const auto tile_id = static_cast<GlobalTile>(integer_in(object, "gid"));
  const TileInSet shown = tile_id != 0 ? tilesets.find(tile_id) : TileInSet{};
  std::string_view type = own_type_of(object);
  if (type.empty() && shown.tile != nullptr) type = own_type_of(*shown.tile);
  const std::string_view name = trim(object.get("name"));
  MapMark mark{
      .type = known_type_of(type, name), .name = std::string(name), .is_sprite = tile_id != 0};

  ShapeBox box = box_of_shape(object);
  if (shown.tileset != nullptr) box.middle = middle_of_tile_object(object, *shown.tileset);
  if (mark.type.empty()) {
    mark.user_type = type.empty() ? "object" : type;
    // A sprite has a size too, but stands in one place.
    mark.is_area = !mark.is_sprite && (box.size.x > 0 || box.size.y > 0);
  } else {
    mark.label = label_in_name(name, mark.type);
    mark.is_area = std::ranges::count(kAreaTypes, mark.type) > 0;
  }
  place_mark(mark, object, box);
  collect_properties(object, mark.properties);
  if (shown.tile != nullptr) collect_properties(*shown.tile, mark.properties);
  return mark;
}

}  // namespace

std::string label_in_name(std::string_view name, std::string_view type) {
  constexpr std::string_view kSeparators = " _-:";
  name = trim(name);
  const std::string lower = to_lower(name);
  if (lower == type) return {};
  const auto is_separator = [&](char c) {
    return is_digit(c) || kSeparators.find(c) != std::string_view::npos;
  };
  const auto starts_word = [&](std::size_t at) {
    const std::string_view letter = first_character(name.substr(at));
    const bool is_camel_case = name[at - 1] == lower[at - 1] && in_capitals(letter) == letter;
    return is_camel_case || is_separator(name[at - 1]) || is_separator(name[at]);
  };
  if (lower.starts_with(type) && starts_word(type.size())) {
    name.remove_prefix(std::min(name.size(), name.find_first_not_of(kSeparators, type.size())));
  } else if (lower.ends_with(type) && starts_word(name.size() - type.size())) {
    name = name.substr(0, name.find_last_not_of(kSeparators, name.size() - type.size() - 1) + 1);
  }
  return std::string(name);
}

std::vector<MapMark> marks_of(XmlElement& map, const Tilesets& tilesets,
                              const std::string& folder) {
  std::map<std::string_view, Template> templates;
  const auto mark_with_template = [&](const XmlElement& object) {
    const std::string_view link = object.get("template");
    if (link.empty()) return mark_of(object, tilesets);
    if (!templates.contains(link)) templates.emplace(link, read_template(link, folder));
    const Template& pattern = templates.at(link);
    return mark_of(completed(object, pattern.object),
                   object.has("gid") ? tilesets : pattern.tilesets);
  };
  std::vector<MapMark> marks;
  for (const PlacedLayer& layer : layers_of(map, "objectgroup")) {
    for (XmlElement& object : layer.element->children) {
      if (object.name != "object") continue;
      MapMark& mark = marks.emplace_back(mark_with_template(object));
      mark.object = &object;
      mark.middle = {mark.middle.x + layer.offset.x, mark.middle.y + layer.offset.y};
    }
  }
  return marks;
}

}  // namespace mizmaze
