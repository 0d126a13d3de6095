#include "formats/tiled/reading/history.hpp"

#include <algorithm>
#include <vector>

#include "base/errors.hpp"
#include "figure/views.hpp"
#include "formats/map/block_map.hpp"
#include "formats/tiled/document/document.hpp"
#include "formats/tiled/figure_contents.hpp"
#include "grid/names.hpp"

namespace mizmaze {
namespace {

std::string fingerprint_of_wall_layer(const OpenMap& map) {
  if (map.wall_layer == nullptr) return {};
  return fingerprint_of_walls(map.wall_layer->tiles_in(map.frame), map.frame.size,
                              map.first_own_tile);
}

MapFacts facts_by_recipe(const OpenMap& map, const Figure& figure, const Context& context) {
  const FigureContents contents(figure, map.step, context);
  MapFacts facts = contents.facts;
  // Version 1 drew every post of a maze.
  TileBorder with_posts = facts.border;
  with_posts.keeps_lone_posts = true;
  const std::string first = fingerprint_of_walls(
      tiles_of(TileRows(rows_of(figure.subject()), with_posts), context), contents.size, 1);
  if (first == fingerprint_of_wall_layer(map)) facts.walls = first;
  return facts;
}

/// The tiles along the edges show which sides were joined, as long as nobody has edited them.
MapFacts facts_by_tiles(const OpenMap& map, const Context& context) {
  BitPlane with_posts = map.walls;
  MapFacts facts{.is_maze = restore_lone_posts(with_posts), .has_ends = true};
  facts.border = {
      .is_block_form = facts.is_maze, .keeps_lone_posts = true, .is_wall_outside = !facts.is_maze};
  if (map.wall_layer == nullptr || map.first_own_tile == 0) return facts;
  std::vector<GlobalTile> shown = map.wall_layer->tiles_in(map.frame);
  for (GlobalTile& tile : shown) tile = map.is_own_wall(tile) ? tile - map.first_own_tile + 1 : 0;
  const std::size_t wraps = facts.is_maze ? kMazeWrapNames.size() : kUntwistedWrapNames.size();
  TileBorder tried = facts.border;
  for (std::size_t wrap = 0; wrap < wraps; ++wrap) {
    tried.wrap = static_cast<Wrap>(wrap);
    for (const bool is_wall_outside : {!facts.is_maze, true}) {
      tried.is_wall_outside = is_wall_outside;
      if (tiles_of(TileRows(StateRows(map.walls), tried), context) != shown) continue;
      facts.border = tried;
      return facts;
    }
  }
  return facts;
}

}  // namespace

std::optional<MapFacts> facts_of(const OpenMap& map, const Context& context) {
  if (!map.is_ours) return std::nullopt;
  if (const std::optional<std::string> text = property_of(map.root, kFactsProperty)) {
    if (std::optional<MapFacts> facts = parse_facts(*text)) return facts;
  }
  const Context quiet{context.threads, context.poll};
  if (const std::optional<std::string> recipe = property_of(map.root, kRecipeProperty)) {
    try {
      if (const std::optional<Figure> figure = remake_first_version_map(*recipe, quiet))
        return facts_by_recipe(map, *figure, quiet);
    } catch (const Error& error) {
      if (error.fault() == Fault::Canceled) throw;
    }
  }
  return facts_by_tiles(map, quiet);
}

bool has_walls_by_hand(const OpenMap& map, const std::optional<MapFacts>& facts) {
  return !facts || facts->walls.empty() || facts->walls != fingerprint_of_wall_layer(map);
}

std::string fingerprint_of_mark(const OpenMap& map, const MapMark& mark) {
  const XmlElement* polygon = mark.object->child("polygon");
  if (mark.type != "outline" || polygon == nullptr)
    return fingerprint_of_squares(map.squares_of(mark), mark.type, mark.label);
  std::vector<MapPoint> points = parse_points(polygon->get("points"));
  const MapPoint shift{number_in(*mark.object, "x"), number_in(*mark.object, "y")};
  for (MapPoint& point : points) point = {point.x + shift.x, point.y + shift.y};
  return fingerprint_of_polygon(points);
}

}  // namespace mizmaze
