#include "formats/tiled/tmx.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/embedded_recipe.hpp"
#include "formats/tiled/tiled_map.hpp"
#include "formats/tiled/tmj.hpp"
#include "formats/xml_text.hpp"

namespace mizmaze {
namespace {

/// XML has no way to write most control characters, broken UTF-8, U+FFFE or U+FFFF. Each becomes
/// the replacement character.
std::string xml_characters(std::string_view name) {
  constexpr std::string_view kReplacement = "\xef\xbf\xbd";
  std::string text;
  for (const char c : well_formed_utf8(name)) {
    const bool is_allowed =
        static_cast<unsigned char>(c) >= ' ' || c == '\t' || c == '\n' || c == '\r';
    text += is_allowed ? std::string_view(&c, 1) : kReplacement;
    if (text.ends_with("\xef\xbf\xbe") || text.ends_with("\xef\xbf\xbf"))
      text.back() = kReplacement.back();
  }
  return text;
}

/// A reader would turn a tab or a line break that is written plainly into a space.
std::string attribute(std::string_view name) {
  std::string text;
  for (const char c : escape_xml(xml_characters(name)))
    text += is_space(c) && c != ' ' ? fmt::format("&#{};", int{c}) : std::string(1, c);
  return text;
}

std::string recipe_property_start() {
  return fmt::format(R"(<property name="{}" value=")", kRecipeProperty);
}

void write_tileset(const TiledMap& map, Sink& sink) {
  sink.write(fmt::format(
      R"( <tileset firstgid="1" name="mizmaze" tilewidth="{0}" tileheight="{0}" tilecount="{1}" columns="{2}">
  <image source="{3}" width="{4}" height="{5}"/>
)",
      map.tile, int{blob::kTileCount}, blob::kSheet.width, attribute(map.sheet_path),
      blob::kSheet.width * map.tile, blob::kSheet.height * map.tile));
  for (int tile = 0; tile < blob::kTileCount; ++tile) {
    if (tile == blob::kFloorTile) continue;
    sink.write(fmt::format(R"(  <tile id="{0}">
   <properties>
    <property name="collides" type="bool" value="true"/>
   </properties>
   <objectgroup draworder="index" id="1">
    <object id="1" x="0" y="0" width="{1}" height="{1}"/>
   </objectgroup>
  </tile>
)",
                           tile, map.tile));
  }
  sink.write(fmt::format(R"(  <wangsets>
   <wangset name="walls" type="mixed" tile="{0}">
    <wangcolor name="wall" color="#ff8000" tile="{0}" probability="1"/>
)",
                         kSolidTile));
  for (blob::Tile tile = 0; tile < blob::kTileCount; ++tile) {
    if (const std::string id = wang_id(tile); !id.empty())
      sink.write(fmt::format("    <wangtile tileid=\"{}\" wangid=\"{}\"/>\n", int{tile}, id));
  }
  sink.write("   </wangset>\n  </wangsets>\n </tileset>\n");
}

std::string shape_of(const MapObject& object) {
  if (object.polygon.empty()) return "<point/>";
  std::string points;
  for (const auto [x, y] : object.polygon) points += fmt::format("{},{} ", x, y);
  return fmt::format(R"(<polygon points="{}"/>)", trim(points));
}

void write_xml_objects(const ObjectLayer& layer, Sink& sink) {
  sink.write(fmt::format(" <objectgroup id=\"{}\" name=\"{}\">\n", layer.id, layer.name));
  for (const MapObject& object : layer.objects) {
    sink.write(fmt::format(R"(  <object id="{}" name="{}" type="{}" x="{}" y="{}">
   {}
  </object>
)",
                           object.id, object.name, object.type, object.at.x, object.at.y,
                           shape_of(object)));
  }
  sink.write(" </objectgroup>\n");
}

/// The inside of the first tag that starts like this, which is then removed from `text`.
std::string_view take_tag(std::string_view& text, std::string_view start) {
  text.remove_prefix(std::min(text.find(start), text.size()));
  const std::string_view tag = text.substr(0, text.find('>'));
  text.remove_prefix(std::min(tag.size() + 1, text.size()));
  return tag;
}

std::string_view attribute_in(std::string_view tag, std::string_view name) {
  const std::string start = fmt::format(" {}=\"", name);
  const std::size_t at = tag.find(start);
  if (at == std::string_view::npos) return {};
  tag.remove_prefix(at + start.size());
  return tag.substr(0, tag.find('"'));
}

std::vector<MapMark> read_xml_marks(std::string_view text) {
  const double tile = parse_number(attribute_in(take_tag(text, "<map "), "tilewidth")).value_or(0);
  std::vector<MapMark> marks;
  while (tile > 0 && !text.empty()) {
    const std::string_view tag = take_tag(text, "<object ");
    // Tiled 1.9 alone calls an object's type its class.
    std::string_view type = attribute_in(tag, "type");
    if (type.empty()) type = attribute_in(tag, "class");
    const auto x = parse_number(attribute_in(tag, "x"));
    const auto y = parse_number(attribute_in(tag, "y"));
    if (x && y) marks.push_back({std::string(type), *x / tile, *y / tile});
  }
  return marks;
}

}  // namespace

void write_tmx(const Figure& figure, Sink& sink, const Context& context) {
  TiledMap map(figure, sink, context);
  if (xml_characters(map.sheet_path) != map.sheet_path)
    throw bad_input("XML cannot spell the file name {}; choose another", in_quotes(map.sheet_path));
  const auto [width, height] = map.rows.size();
  sink.write(fmt::format(
      R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="{0}" tiledversion="{1}" orientation="orthogonal" renderorder="right-down" width="{2}" height="{3}" tilewidth="{4}" tileheight="{4}" infinite="0" nextlayerid="{5}" nextobjectid="{6}">
)",
      kTiledFormatVersion, kTiledVersion, width, height, map.tile, map.next_layer_id(),
      map.next_object_id));
  if (!figure.recipe().empty()) {
    sink.write(fmt::format(" <properties>\n  {}{}\"/>\n </properties>\n", recipe_property_start(),
                           escape_xml(recipe_for(figure, "tmx"))));
  }
  write_tileset(map, sink);
  for (const TileLayer& layer : map.tile_layers) {
    sink.write(fmt::format(R"( <layer id="{}" name="{}" width="{}" height="{}">
  <data encoding="csv">
)",
                           layer.id, attribute(layer.name), width, height));
    map.write_ids(layer, sink, context);
    sink.write("</data>\n </layer>\n");
  }
  for (const ObjectLayer& layer : map.object_layers) write_xml_objects(layer, sink);
  sink.write("</map>\n");
}

std::optional<std::string> read_tmx_recipe(std::string_view text) {
  const std::string start = recipe_property_start();
  const std::size_t property = text.find(start);
  if (property == std::string_view::npos) return std::nullopt;
  text.remove_prefix(property + start.size());
  return unescape_xml(text.substr(0, text.find('"')));
}

std::optional<MapContents> read_tmx_contents(std::string_view text) {
  MapContents contents{.marks = read_xml_marks(text)};
  const std::string_view layer = take_tag(text, fmt::format("<layer id=\"{}\"", kWallLayerId));
  contents.width = parse_unsigned(attribute_in(layer, "width")).value_or(0);
  take_tag(text, "<data");
  for (const std::string_view number : split(text.substr(0, text.find('<')), ',')) {
    const auto id = parse_unsigned(trim(number));
    if (!id) return std::nullopt;
    contents.ids.push_back(*id);
  }
  return contents;
}

}  // namespace mizmaze
