#pragma once

#include <algorithm>
#include <array>
#include <string_view>

// Where Tiled's JSON has other names or types than its XML.

namespace mizmaze::json_form {

/// An array of objects, each of which is an element in XML.
struct List {
  std::string_view key;
  std::string_view element;
  /// The element round them all, if there is one.
  std::string_view wrapper;
};

/// In the order that XML needs. Layers and properties have rules of their own.
inline constexpr auto kLists = std::to_array<List>({
    {"tilesets", "tileset", ""},
    {"terrains", "terrain", "terraintypes"},
    {"tiles", "tile", ""},
    {"animation", "frame", "animation"},
    {"wangsets", "wangset", "wangsets"},
    {"colors", "wangcolor", ""},
    {"wangtiles", "wangtile", ""},
    {"objects", "object", ""},
});

/// An object's shape is `true` in JSON, and an empty element in XML.
inline constexpr auto kShapes = std::to_array<std::string_view>({"point", "ellipse", "capsule"});

inline constexpr auto kFlags = std::to_array<std::string_view>(
    {"bold", "dflip", "hflip", "infinite", "italic", "kerning", "locked", "preferuntransformed",
     "repeatx", "repeaty", "rotate", "strikeout", "underline", "vflip", "visible", "wrap"});

inline constexpr auto kNumbers = std::to_array<std::string_view>(
    {"columns",         "compressionlevel", "duration",  "firstgid",  "gid",
     "height",          "hexsidelength",    "id",        "margin",    "nextlayerid",
     "nextobjectid",    "offsetx",          "offsety",   "opacity",   "parallaxoriginx",
     "parallaxoriginy", "parallaxx",        "parallaxy", "pixelsize", "probability",
     "rotation",        "spacing",          "tile",      "tilecount", "tileheight",
     "tileid",          "tilewidth",        "width",     "x",         "y"});

template <std::size_t kCount>
bool is_among(std::string_view name, const std::array<std::string_view, kCount>& names) {
  return std::ranges::find(names, name) != names.end();
}

}  // namespace mizmaze::json_form
