#include "formats/tiled/reading/added_tiles.hpp"

#include <algorithm>

#include "formats/tiled/document/document.hpp"
#include "formats/tiled/document/links.hpp"

namespace mizmaze {

bool is_added_tile(const OpenMap& map, const TileLayer& layer, GlobalTile tile) {
  const bool is_own_wall = &layer == map.wall_layer && map.is_own_wall(tile);
  const bool is_own_floor = &layer == map.floor_layer && map.is_own_floor(tile);
  return !is_own_wall && !is_own_floor;
}

void note_art(const OpenMap& map, MapSource& source) {
  for (const TileLayer& layer : map.layers) {
    bool has_any = false;
    layer.for_each(
        [&](Position, GlobalTile tile) { has_any = has_any || is_added_tile(map, layer, tile); });
    if (has_any) source.added_layers.push_back(layer.placed.name());
  }
  source.has_sprites = std::ranges::any_of(map.marks, &MapMark::is_sprite) ||
                       std::ranges::any_of(map.other_objects, &MapMark::is_sprite);
  if (map.first_own_tile == 0) return;
  const TileInSet own = map.tilesets.find(map.first_own_tile);
  source.tile_side = static_cast<std::uint32_t>(integer_in(*own.tileset, "tilewidth"));
  if (const XmlElement* image = own.tileset->child("image"))
    source.sheet = read_if_there(linked_path(std::string(own.folder), image->get("source")));
}

}  // namespace mizmaze
