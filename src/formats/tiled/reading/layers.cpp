#include "formats/tiled/reading/layers.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/tiled/document/document.hpp"

namespace mizmaze {
namespace {

void collect_layers(const PlacedLayer& group, std::string_view element_name,
                    std::vector<PlacedLayer>& found) {
  for (XmlElement& child : group.element->children) {
    if (child.name != element_name && child.name != "group") continue;
    PlacedLayer layer{&child,
                      {group.offset.x + number_in(child, "offsetx"),
                       group.offset.y + number_in(child, "offsety")},
                      group.names};
    layer.names.emplace_back(child.get("name"));
    if (child.name == "group") {
      collect_layers(layer, element_name, found);
    } else {
      found.push_back(std::move(layer));
    }
  }
}

std::int64_t nearest_tiles(double pixels, double step) {
  constexpr double kFarthest = 1e12;
  if (!(std::abs(pixels / step) < kFarthest)) throw bad_input("its offset is too large");
  return std::llround(pixels / step);
}

}  // namespace

std::vector<PlacedLayer> layers_of(XmlElement& map, std::string_view element_name) {
  std::vector<PlacedLayer> found;
  collect_layers({&map}, element_name, found);
  return found;
}

MapPoint grid_step_of(const XmlElement& map) {
  const MapPoint step{number_in(map, "tilewidth"), number_in(map, "tileheight")};
  if (step.x < 1 || step.y < 1) throw bad_input("it does not give the size of its tiles");
  return step;
}

TileLayer::TileLayer(PlacedLayer layer, MapPoint grid_step, std::uint64_t& budget)
    : placed(std::move(layer)) {
  const XmlElement& element = *placed.element;
  try {
    shift = {integer_in(element, "x") + nearest_tiles(placed.offset.x, grid_step.x),
             integer_in(element, "y") + nearest_tiles(placed.offset.y, grid_step.y)};
    for (const TileBlock& block : blocks_of(element)) {
      if (block.bounds.size.area() > budget)
        throw bad_input("the layers pass the limit of {} tiles", with_commas(kMostTilesRead));
      budget -= block.bounds.size.area();
      blocks_.push_back({block.bounds, decode_tiles(*element.child("data"), block)});
    }
  } catch (const Error& error) {
    throw bad_input("the layer {} cannot be read: {}", in_quotes(placed.name()), error);
  }
}

std::vector<GlobalTile> TileLayer::tiles_in(const Bounds& bounds) const {
  std::vector<GlobalTile> tiles(static_cast<std::size_t>(bounds.size.area()));
  for_each([&](Position at, GlobalTile tile) {
    const std::int64_t index =
        (at.y - bounds.corner.y) * bounds.size.width + at.x - bounds.corner.x;
    if (is_within(at, bounds)) tiles[static_cast<std::size_t>(index)] = tile;
  });
  return tiles;
}

Bounds TileLayer::extent() const {
  Bounds bounds;
  for_each([&](Position at, GlobalTile) {
    if (!is_within(at, bounds)) bounds = united(bounds, {at, {1, 1}});
  });
  return bounds;
}

}  // namespace mizmaze
