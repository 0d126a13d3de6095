#include "formats/tiled/writing/new_map.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/errors.hpp"
#include "formats/tiled/document/document.hpp"
#include "formats/tiled/reading/open_map.hpp"

namespace mizmaze {
namespace {

constexpr std::string_view kObjectLayer = "objects";
constexpr std::string_view kOutlineLayer = "outlines";

XmlElement wall_tile(int tile, const std::string& side) {
  const XmlElement collides{"property",
                            {{"name", "collides"}, {"type", "bool"}, {"value", "true"}}};
  const XmlElement box{"object",
                       {{"id", "1"}, {"x", "0"}, {"y", "0"}, {"width", side}, {"height", side}}};
  return {"tile",
          {{"id", std::to_string(tile)}},
          {{"properties", {}, {collides}},
           {"objectgroup", {{"draworder", "index"}, {"id", "1"}}, {box}}}};
}

/// A tile's colors go from north clockwise. Tiled keeps a tile without any out of a Wang set.
XmlElement wall_terrain() {
  const std::string solid = std::to_string(blob::kSolidTile);
  XmlElement set{"wangset", {{"name", "walls"}, {"type", "mixed"}, {"tile", solid}}};
  set.children.push_back(
      {"wangcolor",
       {{"name", "wall"}, {"color", "#ff8000"}, {"tile", solid}, {"probability", "1"}}});
  for (int tile = 0; tile < blob::kTileCount; ++tile) {
    const unsigned mask = blob::kMasks.at(tile);
    if (mask == 0) continue;
    std::string colors;
    for (unsigned bit = 0; bit < 8; ++bit) colors += ((mask >> bit) & 1) != 0 ? "1," : "0,";
    colors.pop_back();
    set.children.push_back({"wangtile", {{"tileid", std::to_string(tile)}, {"wangid", colors}}});
  }
  return set;
}

/// Old maps do not store their next ids, and scripts do not always count them up.
std::int64_t next_free_id(const XmlElement& parent, bool of_layers) {
  std::int64_t next =
      std::max<std::int64_t>(1, integer_in(parent, of_layers ? "nextlayerid" : "nextobjectid"));
  for (const XmlElement& child : parent.children) {
    if (of_layers ? is_layer(child) : child.name == "object")
      next = std::max(next, integer_in(child, "id") + 1);
    if (is_layer(child)) next = std::max(next, next_free_id(child, of_layers));
  }
  return next;
}

PlacedLayer object_layer_named(XmlElement& map, std::string_view name) {
  for (PlacedLayer& layer : layers_of(map, "objectgroup")) {
    if (layer.name() == name) return std::move(layer);
  }
  return {&add_layer(map, "objectgroup", name)};
}

XmlElement drawn_shape(const MapObject& mark, MapPoint step) {
  const Position at = mark.squares.corner;
  std::vector<MapPoint> points;
  points.reserve(mark.corners.size());
  for (const auto [x, y] : mark.corners) {
    points.push_back(
        {(x - static_cast<double>(at.x)) * step.x, (y - static_cast<double>(at.y)) * step.y});
  }
  return {std::string(mark.corners_key()), {{"points", points_text(points)}}};
}

}  // namespace

XmlElement empty_map(Size size, std::uint32_t tile_side, std::string sheet_link,
                     std::string_view layer_name) {
  XmlElement map{"map",
                 {{"version", "1.8"},
                  {"tiledversion", "1.8.2"},
                  {"orientation", "orthogonal"},
                  {"renderorder", "right-down"},
                  {"width", std::to_string(size.width)},
                  {"height", std::to_string(size.height)},
                  {"tilewidth", std::to_string(tile_side)},
                  {"tileheight", std::to_string(tile_side)},
                  {"infinite", "0"},
                  {"nextlayerid", "1"},
                  {"nextobjectid", "1"}}};
  add_own_tileset(map, 1, tile_side, std::move(sheet_link));
  add_layer(map, "layer", kFloorLayer);
  add_layer(map, "layer", layer_name.empty() ? kWallLayer : layer_name);
  add_layer(map, "objectgroup", kObjectLayer);
  return map;
}

XmlElement new_map(const FigureContents& contents, std::uint32_t tile_side,
                   std::string sheet_link) {
  check_layer_name(contents.facts.layer_name);
  XmlElement map =
      empty_map(contents.size, tile_side, std::move(sheet_link), contents.facts.layer_name);
  const std::vector<PlacedLayer> layers = layers_of(map, "layer");
  // Floor lies under the walls too, since it shows round their edges.
  const std::vector<GlobalTile> floor(contents.tiles.size(), blob::kFloorTile + 1);
  store_tiles(*layers.front().element, {{}, contents.size}, floor, /*is_infinite=*/false);
  store_tiles(*layers.back().element, {{}, contents.size}, contents.tiles, /*is_infinite=*/false);
  add_marks(map, contents.marks, {});
  return map;
}

void add_own_tileset(XmlElement& map, GlobalTile first_tile, std::uint32_t tile_side,
                     std::string sheet_link) {
  const std::string side = std::to_string(tile_side);
  XmlElement tileset{"tileset",
                     {{"firstgid", std::to_string(first_tile)},
                      {"name", std::string(kOwnTileset)},
                      {"tilewidth", side},
                      {"tileheight", side},
                      {"tilecount", std::to_string(blob::kTileCount)},
                      {"columns", std::to_string(blob::kSheet.width)}}};
  tileset.children.push_back({"image",
                              {{"source", std::move(sheet_link)},
                               {"width", std::to_string(blob::kSheet.width * tile_side)},
                               {"height", std::to_string(blob::kSheet.height * tile_side)}}});
  for (int tile = 0; tile < blob::kTileCount; ++tile) {
    if (tile != blob::kFloorTile) tileset.children.push_back(wall_tile(tile, side));
  }
  tileset.children.push_back({"wangsets", {}, {wall_terrain()}});
  map.children.insert(std::ranges::find_if(map.children, is_layer), std::move(tileset));
}

XmlElement& add_layer(XmlElement& map, std::string element_name, std::string_view name) {
  const std::int64_t id = next_free_id(map, /*of_layers=*/true);
  map.set("nextlayerid", std::to_string(id + 1));
  return map.children.emplace_back(XmlElement{
      std::move(element_name), {{"id", std::to_string(id)}, {"name", std::string(name)}}});
}

void shape_area(XmlElement& object, const NewMark& mark, MapPoint step) {
  set_number(object, "width", mark.squares.size.width * step.x);
  set_number(object, "height", mark.squares.size.height * step.y);
  set_property(object, kDirectionProperty, std::string(mark.direction));
  set_property(object, kShapeProperty, std::string(mark.shape));
}

void add_missing_properties(XmlElement& object, const MapObject& mark) {
  if (mark.properties.empty()) return;
  XmlElement owner = parse_tiled_json(R"({"properties":)" + mark.properties + '}', mark.name);
  PropertyValues present;
  collect_properties(object, present);
  if (object.child("properties") == nullptr)
    object.children.insert(object.children.begin(), XmlElement{.name = "properties"});
  for (XmlElement& property : owner.child("properties")->children) {
    if (!present.contains(property.get("name")))
      object.child("properties")->children.push_back(std::move(property));
  }
}

void add_marks(XmlElement& map, std::span<const NewMark> marks, Position corner) {
  if (marks.empty()) return;
  const MapPoint step = grid_step_of(map);
  std::int64_t id = next_free_id(map, /*of_layers=*/false);
  PlacedLayer layer;
  std::string_view layer_name;
  for (const NewMark& mark : marks) {
    const bool is_outline = !mark.polygon.empty();
    if (const auto name = is_outline ? kOutlineLayer : kObjectLayer; name != layer_name) {
      layer_name = name;
      layer = object_layer_named(map, name);
    }
    XmlElement object{"object",
                      {{"id", std::to_string(id++)}, {"name", mark.name}, {"type", mark.type}}};
    const Position at = mark.squares.corner;
    const double inset = is_outline || mark.is_area ? 0 : 0.5;
    set_number(object, "x",
               (static_cast<double>(corner.x + at.x) + inset) * step.x - layer.offset.x);
    set_number(object, "y",
               (static_cast<double>(corner.y + at.y) + inset) * step.y - layer.offset.y);
    if (!mark.corners.empty()) {
      object.children.push_back(drawn_shape(mark, step));
    } else if (mark.is_area) {
      shape_area(object, mark, step);
    } else if (is_outline) {
      object.children.push_back({"polygon", {{"points", points_text(mark.polygon)}}});
    } else {
      object.children.push_back({"point"});
    }
    add_missing_properties(object, mark);
    layer.element->children.push_back(std::move(object));
  }
  map.set("nextobjectid", std::to_string(id));
}

void check_layer_name(std::string_view name) {
  if (name == kFloorLayer || name == kObjectLayer || name == kOutlineLayer)
    throw bad_input("--layer names the walls' layer, and another layer is called '{}'", name);
}

}  // namespace mizmaze
