// A scene for Godot 4.3 or later: a layer of floor, one of walls, and a node for each object.

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "base/utf8.hpp"
#include "base/work.hpp"
#include "figure/figure.hpp"
#include "figure/views.hpp"
#include "formats/autotile/stand_ins.hpp"
#include "formats/data/json_text.hpp"
#include "formats/data/objects_json.hpp"
#include "formats/embedded_recipe.hpp"
#include "formats/engines/exports.hpp"
#include "formats/engines/godot_added_layers.hpp"
#include "formats/engines/godot_text.hpp"
#include "formats/engines/godot_tiles.hpp"
#include "formats/map/wide_map.hpp"
#include "formats/seal.hpp"
#include "formats/tiled/document/links.hpp"
#include "formats/tiled/map_art.hpp"
#include "formats/tiled/read_map.hpp"
#include "formats/tiled/tile_sheet.hpp"
#include "formats/tiled/writing/new_map.hpp"
#include "formats/tiled/writing/own_tileset.hpp"

namespace mizmaze {
namespace {

/// Holds `PlacedSheet::fingerprint`.
constexpr std::string_view kSheetMetadata = "mizmaze_sheet";

void check_scene_size(Size size) {
  constexpr std::uint32_t kLongestSide = std::numeric_limits<std::int16_t>::max();
  if (size.area() <= kMostExportedSquares && std::max(size.width, size.height) <= kLongestSide)
    return;
  throw bad_input(
      "a scene of {}x{} tiles is too large for Godot; the limit is {} tiles, and {} a side\n"
      "use a smaller --size",
      size.width, size.height, with_commas(kMostExportedSquares), with_commas(kLongestSide));
}

PlacedSheet place_scene_sheet(const Style& style, Sink& sink, const Context& context) {
  // Godot takes a backslash for a slash, and two colons for a part of a file.
  if (const std::string name = sink.file_name();
      !is_utf8(name) || contains(name, "\\") || contains(name, "::"))
    throw bad_input("Godot cannot spell the file name {}; choose another", in_quotes(name));
  std::optional<std::string> copied_before;
  if (const std::optional<InputFile> old = read_if_there(sink.path()))
    copied_before = scene_metadata(old->content, kSheetMetadata);
  SheetRequest request = sheet_request(style, copied_before.value_or(""), context);
  request.sheet = sheet_for_export(style);
  // The map's art replaces an older copy of it, but never itself.
  if (const std::optional<InputFile> own = sheet_of_map(style); own && !is_starter_sheet(*own))
    request.is_named = !is_same_place(own->path, sink.path_beside(kSheetSuffix));
  if (!style.tile_sheet) remark_on_lost_sheet(style, context);
  return place_sheet(request, sink, context);
}

std::string node_heading(std::string_view name, std::string_view type, std::string_view parent,
                         std::string_view group = {}) {
  return fmt::format("\n[node name={} type=\"{}\" parent={}{}]\n", json_string(name), type,
                     json_string(parent),
                     group.empty() ? "" : fmt::format(" groups=[{}]", json_string(group)));
}

/// Nothing for an empty text.
std::string metadata_line(std::string_view name, std::string_view text) {
  return text.empty() ? "" : fmt::format("metadata/{} = {}\n", name, json_string(text));
}

std::string shape_id(Size squares) {
  return fmt::format("box_{}_{}", squares.width, squares.height);
}

std::string shapes_of(const std::vector<MapObject>& objects, double tile_side) {
  std::set<std::string> ids;
  std::string text;
  for (const MapObject& object : objects) {
    const Size size = object.squares.size;
    if (!object.is_area || !object.corners.empty() || !ids.insert(shape_id(size)).second) continue;
    text += fmt::format(
        "\n[sub_resource type=\"RectangleShape2D\" id=\"{}\"]\nsize = Vector2({}, {})\n",
        shape_id(size), size.width * tile_side, size.height * tile_side);
  }
  return text;
}

std::string stand_in_polygon(const MapObject& object, Color color, double tile_side) {
  const Box box = stand_in_box(object);
  const Point first = box.corner * tile_side;
  const Point last = box.far_corner() * tile_side;
  return fmt::format("color = Color({:.3f}, {:.3f}, {:.3f}, 1)\n", color.red / 255.0,
                     color.green / 255.0, color.blue / 255.0) +
         fmt::format("polygon = PackedVector2Array({0}, {1}, {2}, {1}, {2}, {3}, {0}, {3})\n",
                     first.x, first.y, last.x, last.y);
}

/// A polygon collides as it was drawn, and a polyline is a path to follow.
std::string drawn_shape_node(const MapObject& object, const std::string& parent, double tile_side) {
  std::string points;
  for (const Point corner : object.corners) {
    const auto [x, y] = (corner - middle_of(object)) * tile_side;
    points += fmt::format("{}{:.3f}, {:.3f}", points.empty() ? "" : ", ", x, y);
  }
  if (object.is_polygon) {
    return node_heading("shape", "CollisionPolygon2D", parent) +
           fmt::format("polygon = PackedVector2Array({})\n", points);
  }
  return node_heading("line", "Line2D", parent) +
         fmt::format("visible = false\npoints = PackedVector2Array({})\nwidth = 1.0\n", points);
}

/// Only a platform is solid. Whether a door is shut is the game's affair.
std::string object_nodes(const MapObject& object, const std::string& name, double tile_side) {
  const bool is_platform = object.type == "platform";
  const std::string_view area_type = is_platform ? "StaticBody2D" : "Area2D";
  const bool collides = object.corners.empty() ? object.is_area : object.is_polygon;
  const auto [corner, size] = object.squares;
  const Point middle = middle_of(object) * tile_side;
  std::string text = node_heading(name, collides ? area_type : "Marker2D", "objects", object.type);
  text += fmt::format("position = Vector2({}, {})\n", middle.x, middle.y);
  text += metadata_line("type", object.type) + metadata_line("name", object.name);
  text += fmt::format("metadata/cell = Vector2i({}, {})\nmetadata/size = Vector2i({}, {})\n",
                      corner.x, corner.y, size.width, size.height);
  text += metadata_line("direction", object.direction) + metadata_line("shape", object.shape);
  text += metadata_line("opens", lock_opened_by(object));
  // A JSON object is also a dictionary in Godot's syntax.
  if (!object.properties.empty()) text += "metadata/properties = " + object.properties + '\n';
  if (!object.is_area) return text;

  const std::string path = "objects/" + name;
  if (!object.corners.empty()) return text + drawn_shape_node(object, path, tile_side);
  text += node_heading("shape", "CollisionShape2D", path);
  text += fmt::format("shape = SubResource(\"{}\")\n", shape_id(size));
  if (is_platform) text += "one_way_collision = true\n";
  if (const std::optional<Color> color = stand_in_color(object.type))
    text += node_heading("look", "Polygon2D", path) + stand_in_polygon(object, *color, tile_side);
  return text;
}

void write_outline_nodes(const std::vector<Contour>& outlines, double tile_side, Sink& sink) {
  if (outlines.empty()) return;
  sink.write(node_heading("outlines", "Node2D", ".") + "visible = false\n");
  for (std::size_t i = 0; i < outlines.size(); ++i) {
    std::string points;
    for (const auto [x, y] : outlines[i]) {
      if (!points.empty()) points += ", ";
      points += fmt::format("{:.2f}, {:.2f}", x * tile_side, y * tile_side);
    }
    sink.write(node_heading(fmt::format("outline {}", i + 1), "Line2D", "outlines", "outline"));
    sink.write(
        fmt::format("points = PackedVector2Array({})\nclosed = true\nwidth = 1.0\n", points));
  }
}

void write_scene_walls(const Figure& figure, const BitPlane& props, Sink& sink,
                       const Context& context) {
  TileRows rows(figure);
  if (props.count() == 0) return write_godot_layer(GodotLayer::Walls, rows, sink, context);
  BitPlane walls(props.size());
  for (std::uint32_t y = 0; y < rows.size().height; ++y) {
    const std::span<const blob::Tile> tiles = rows.row(y);
    for (std::uint32_t x = 0; x < tiles.size(); ++x)
      walls.set(x, y, tiles[x] != blob::kNoTile && !props.get(x, y));
  }
  TileRows without_props{StateRows(walls), border_of(figure)};
  write_godot_layer(GodotLayer::Walls, without_props, sink, context);
}

void write_scene_text(const Figure& figure, const PlacedSheet& sheet, Sink& sink,
                      const Context& context) {
  const std::vector<MapObject> objects = objects_for_export(figure, context);
  NodeNames layer_names;
  const std::string floor_name = layer_names.take("floor");
  const std::string objects_name = layer_names.take("objects");
  const std::string& layer = figure.style().layer_name;
  const std::string walls_name = layer_names.take(layer.empty() ? "walls" : layer);
  if (figure.style().level.outlines) layer_names.take("outlines");
  const AddedLayers added = added_layers_of(figure, sheet.tile_side, layer_names, context);
  // A path without res:// counts from the scene's own folder.
  sink.write(
      fmt::format("[gd_scene format=4]\n\n[ext_resource type=\"Texture2D\" path={} id=\"sheet\"]\n",
                  json_string(sheet.link)));
  sink.write(godot_tile_set(sheet.tile_side));
  sink.write(added.resources);
  sink.write(shapes_of(objects, sheet.tile_side));

  sink.write("\n[node name=\"level\" type=\"Node2D\"]\n");
  sink.write(metadata_line(kExportRecipeKey, recipe_for(figure, "tscn")));
  sink.write(metadata_line(kSheetMetadata, sheet.fingerprint));

  TileRows rows(figure);
  sink.write(node_heading(floor_name, "TileMapLayer", "."));
  write_godot_layer(GodotLayer::Floor, rows, sink, context);
  sink.write(added.under_walls);
  sink.write(node_heading(walls_name, "TileMapLayer", "."));
  write_scene_walls(figure, added.props, sink, context);
  sink.write(added.over_walls);

  sink.write(node_heading(objects_name, "Node2D", "."));
  NodeNames names;
  for (const MapObject& object : objects)
    sink.write(object_nodes(object, names.take(object.name), sheet.tile_side));
  if (figure.style().level.outlines)
    write_outline_nodes(findings_of(figure, context).level.outlines, sheet.tile_side, sink);
}

}  // namespace

void write_tscn(const Figure& figure, Sink& sink, const Context& context) {
  views_of(figure.subject())->map("a Godot scene");
  check_scene_size(size_in_tiles(figure.subject()));
  check_layer_name(figure.style().layer_name);
  check_replaces_only_sealed(sink, context);
  if (const MapSource* map = figure.style().map_source.get(); map != nullptr && map->has_sprites)
    remark(context, "the scene has the tile objects of {} without their pictures", map->file.name);
  const PlacedSheet sheet = place_scene_sheet(figure.style(), sink, context);
  SealingSink sealing(sink, SealedFormat::Tscn);
  write_scene_text(figure, sheet, sealing, context);
  sealing.finish();
}

void require_godot_scene(const Forecast& subject, const Style& style) {
  if (subject.has_rows()) check_scene_size(size_of_map(subject, style));
}

std::optional<std::string> recipe_in_tscn(std::string_view content) {
  return scene_metadata(content, kExportRecipeKey);
}

}  // namespace mizmaze
