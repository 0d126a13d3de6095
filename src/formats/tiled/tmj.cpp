// Tiled gives a missing field no default in JSON: a layer without "opacity" is not drawn. So every
// field is written that Tiled writes itself.

#include "formats/tiled/tmj.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/embedded_recipe.hpp"
#include "formats/tiled/tiled_map.hpp"

namespace mizmaze {
namespace {

using Json = nlohmann::ordered_json;

std::string to_text(const Json& value) {
  return value.dump(-1, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

/// An object up to the opening of one last array, whose items are then streamed.
std::string opening(const Json& fields, std::string_view last_key) {
  std::string text = to_text(fields);
  text.pop_back();
  return fmt::format("{},\"{}\":[\n", text, last_key);
}

Json one_property(std::string_view name, std::string_view type, const Json& value) {
  return Json::array({{{"name", name}, {"type", type}, {"value", value}}});
}

Json layer_fields(std::string_view type, std::uint32_t id, std::string_view name) {
  return {{"type", type}, {"id", id},     {"name", name},   {"x", 0},
          {"y", 0},       {"opacity", 1}, {"visible", true}};
}

Json object_layer_fields(std::uint32_t id, std::string_view name, std::string_view order) {
  Json fields = layer_fields("objectgroup", id, name);
  fields["draworder"] = order;
  return fields;
}

Json object_fields(const MapObject& object, std::uint32_t side) {
  return {{"id", object.id},  {"name", object.name}, {"type", object.type},
          {"x", object.at.x}, {"y", object.at.y},    {"width", side},
          {"height", side},   {"rotation", 0},       {"visible", true}};
}

Json wall_tiles(std::uint32_t side) {
  Json collision = object_layer_fields(1, "", "index");
  collision["objects"].push_back(object_fields({.id = 1}, side));
  Json tiles;
  for (int tile = 0; tile < blob::kTileCount; ++tile) {
    if (tile == blob::kFloorTile) continue;
    tiles.push_back({{"id", tile},
                     {"properties", one_property("collides", "bool", true)},
                     {"objectgroup", collision}});
  }
  return tiles;
}

Json wang_set() {
  Json set{{"name", "walls"}, {"type", "mixed"}, {"tile", kSolidTile}};
  set["colors"].push_back(
      {{"name", "wall"}, {"color", "#ff8000"}, {"tile", kSolidTile}, {"probability", 1}});
  for (blob::Tile tile = 0; tile < blob::kTileCount; ++tile) {
    if (const std::string id = wang_id(tile); !id.empty())
      set["wangtiles"].push_back({{"tileid", tile}, {"wangid", Json::parse('[' + id + ']')}});
  }
  return set;
}

Json tileset(const TiledMap& map) {
  return {{"firstgid", 1},
          {"name", "mizmaze"},
          {"image", map.sheet_path},
          {"imagewidth", blob::kSheet.width * map.tile},
          {"imageheight", blob::kSheet.height * map.tile},
          {"tilewidth", map.tile},
          {"tileheight", map.tile},
          {"tilecount", blob::kTileCount},
          {"columns", blob::kSheet.width},
          {"margin", 0},
          {"spacing", 0},
          {"tiles", wall_tiles(map.tile)},
          {"wangsets", Json::array({wang_set()})}};
}

Json map_fields(const TiledMap& map, const std::string& recipe) {
  Json fields{{"type", "map"},
              {"version", kTiledFormatVersion},
              {"tiledversion", kTiledVersion},
              {"orientation", "orthogonal"},
              {"renderorder", "right-down"},
              {"width", map.rows.size().width},
              {"height", map.rows.size().height},
              {"tilewidth", map.tile},
              {"tileheight", map.tile},
              {"infinite", false},
              {"compressionlevel", -1},
              {"nextlayerid", map.next_layer_id()},
              {"nextobjectid", map.next_object_id}};
  if (!recipe.empty()) fields["properties"] = one_property(kRecipeProperty, "string", recipe);
  fields["tilesets"].push_back(tileset(map));
  return fields;
}

void write_json_objects(const ObjectLayer& layer, Sink& sink) {
  sink.write(opening(object_layer_fields(layer.id, layer.name, "topdown"), "objects"));
  for (const MapObject& object : layer.objects) {
    Json fields = object_fields(object, 0);
    if (object.polygon.empty()) fields["point"] = true;
    for (const auto [x, y] : object.polygon) fields["polygon"].push_back({{"x", x}, {"y", y}});
    sink.write(to_text(fields) + (&object == &layer.objects.back() ? "\n" : ",\n"));
  }
  sink.write("]}");
}

void add_json_marks(const Json& layer, double tile, std::vector<MapMark>& marks) {
  if (tile <= 0) return;
  for (const Json& object : layer.at("objects")) {
    // Tiled 1.9 alone calls an object's type its class.
    marks.push_back({object.value("type", object.value("class", "")),
                     object.at("x").get<double>() / tile, object.at("y").get<double>() / tile});
  }
}

}  // namespace

void write_tmj(const Figure& figure, Sink& sink, const Context& context) {
  TiledMap map(figure, sink, context);
  if (well_formed_utf8(map.sheet_path) != map.sheet_path)
    throw bad_input("JSON cannot spell the file name {}; choose another",
                    in_quotes(map.sheet_path));
  sink.write(opening(map_fields(map, recipe_for(figure, "tmj")), "layers"));
  for (const TileLayer& layer : map.tile_layers) {
    Json fields = layer_fields("tilelayer", layer.id, layer.name);
    fields["width"] = map.rows.size().width;
    fields["height"] = map.rows.size().height;
    sink.write(opening(fields, "data"));
    map.write_ids(layer, sink, context);
    sink.write("]},\n");
  }
  for (const ObjectLayer& layer : map.object_layers) {
    write_json_objects(layer, sink);
    sink.write(&layer == &map.object_layers.back() ? "]}\n" : ",\n");
  }
}

std::optional<std::string> read_tmj_recipe(std::string_view text) {
  if (text.find(kRecipeProperty) == std::string_view::npos) return std::nullopt;
  // The layers would take gigabytes as a tree of values.
  const auto keep = [](int depth, Json::parse_event_t event, const Json& parsed) {
    constexpr int kDepthOfValue = 3;
    if (depth == 1 && event == Json::parse_event_t::key) return parsed == "properties";
    return depth <= kDepthOfValue;
  };
  const Json map = Json::parse(text, keep, /*allow_exceptions=*/false);
  if (!map.contains("properties")) return std::nullopt;
  for (const Json& property : map.at("properties")) {
    const bool is_recipe =
        property.contains("name") && property.at("name") == Json(kRecipeProperty);
    if (is_recipe && property.contains("value") && property.at("value").is_string())
      return property.at("value").get<std::string>();
  }
  return std::nullopt;
}

std::optional<MapContents> read_tmj_contents(std::string_view text) {
  const auto keep = [](int depth, Json::parse_event_t event, const Json& parsed) {
    constexpr int kDepthOfObjectField = 5;
    if (depth == 1 && event == Json::parse_event_t::key)
      return parsed == "layers" || parsed == "tilewidth";
    return depth <= kDepthOfObjectField;
  };
  try {
    const Json map = Json::parse(text, keep);
    MapContents contents;
    for (const Json& layer : map.at("layers")) {
      if (layer.contains("objects")) add_json_marks(layer, map.at("tilewidth"), contents.marks);
      if (!layer.contains("id") || layer.at("id") != Json(kWallLayerId)) continue;
      layer.at("width").get_to(contents.width);
      layer.at("data").get_to(contents.ids);
    }
    return contents;
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

std::string well_formed_utf8(std::string_view text) {
  return Json::parse(to_text(text)).get<std::string>();
}

}  // namespace mizmaze
