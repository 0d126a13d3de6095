#include "formats/tiled/writing/new_walls.hpp"

#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/tiled/document/document.hpp"

namespace mizmaze {
namespace {

/// Gives a layer these tiles, at this part of the grid. One that has them already keeps its
/// encoding.
void lay_tiles(const OpenMap& map, const TileLayer& layer, const Bounds& bounds,
               const std::vector<GlobalTile>& tiles) {
  if (bounds.size == map.frame.size && tiles == layer.tiles_in(bounds)) return;
  XmlElement& element = *layer.placed.element;
  const Position inside{bounds.corner.x - layer.shift.x, bounds.corner.y - layer.shift.y};
  const bool is_infinite = is_infinite_map(map.root);
  store_tiles(element, {inside, bounds.size}, tiles, is_infinite);
  if (is_infinite || inside == Position{}) return;
  set_number(element, "offsetx",
             number_in(element, "offsetx") + static_cast<double>(inside.x) * map.step.x);
  set_number(element, "offsety",
             number_in(element, "offsety") + static_cast<double>(inside.y) * map.step.y);
}

void resize_layer(const OpenMap& map, const TileLayer& layer, Size size, const Context& context) {
  const bool is_floor = &layer == map.floor_layer && map.first_own_tile != 0;
  const bool is_infinite = is_infinite_map(map.root);
  if (is_infinite && !is_floor) return;
  const Bounds bounds{is_infinite ? map.frame.corner : layer.shift, size};
  layer.for_each([&](Position at, GlobalTile tile) {
    if (context.force || is_within(at, bounds) || (is_floor && map.is_own_floor(tile))) return;
    throw bad_input(
        "{} would shrink to {}x{} tiles, and lose a part of its layer {}\n"
        "write another file, or use --force",
        map.name, size.width, size.height, in_quotes(layer.placed.name()));
  });
  std::vector<GlobalTile> tiles = layer.tiles_in(bounds);
  for (std::size_t i = 0; is_floor && i < tiles.size(); ++i) {
    if (i % size.width >= map.frame.size.width || i / size.width >= map.frame.size.height)
      tiles[i] = map.first_own_tile + blob::kFloorTile;
  }
  lay_tiles(map, layer, bounds, tiles);
}

}  // namespace

void mend_wall_tiles(OpenMap& map, TileBorder border, const Context& context) {
  if (map.first_own_tile == 0) return;
  std::vector<GlobalTile> tiles = map.wall_layer->tiles_in(map.frame);
  const auto [width, height] = map.frame.size;
  // Walls in other layers or tilesets do not join up with these.
  BitPlane own_walls(map.frame.size);
  for (std::uint32_t y = 0; y < height; ++y) {
    for (std::uint32_t x = 0; x < width; ++x) {
      own_walls.set(x, y, map.is_own_wall(tiles[y * width + x] & kWithoutFlips));
    }
  }
  border.keeps_lone_posts = true;
  const std::vector<GlobalTile> fitting =
      tiles_of(TileRows(StateRows(own_walls), std::move(border)), context);
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    if (map.is_own_wall(tiles[i])) tiles[i] = fitting[i] - 1 + map.first_own_tile;
  }
  lay_tiles(map, *map.wall_layer, map.frame, tiles);
}

void replace_walls(OpenMap& map, const FigureContents& contents, GlobalTile first_own_tile,
                   bool keeps_tiles, const Context& context) {
  const Size size = contents.size;
  if (size != map.frame.size) {
    for (const TileLayer& layer : map.layers) {
      if (&layer != map.wall_layer) resize_layer(map, layer, size, context);
    }
    set_number(map.root, "width", size.width);
    set_number(map.root, "height", size.height);
  }
  if (map.wall_layer == nullptr) return;
  std::vector<GlobalTile> tiles = tiles_from_id(contents, first_own_tile);
  if (keeps_tiles && size == map.frame.size) {
    const std::vector<GlobalTile> old = map.wall_layer->tiles_in(map.frame);
    for (std::uint32_t i = 0; i < tiles.size(); ++i) {
      const bool stays = map.walls.get(i % size.width, i / size.width) == (tiles[i] != 0);
      if (stays && !map.is_own_wall(old[i])) tiles[i] = old[i];
    }
  }
  lay_tiles(map, *map.wall_layer, {map.frame.corner, size}, tiles);
}

std::vector<GlobalTile> tiles_from_id(const FigureContents& contents, GlobalTile first_own_tile) {
  std::vector<GlobalTile> tiles = contents.tiles;
  for (GlobalTile& tile : tiles) tile += tile == 0 ? 0 : first_own_tile - 1;
  return tiles;
}

}  // namespace mizmaze
