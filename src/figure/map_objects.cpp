#include "figure/map_objects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "base/work.hpp"
#include "figure/figure.hpp"
#include "figure/views.hpp"

namespace mizmaze {

bool is_near_map(Point corner) {
  constexpr double kFarthest = 1e9;
  return std::abs(corner.x) < kFarthest && std::abs(corner.y) < kFarthest;
}

Point middle_of(const MapObject& object) {
  const auto [corner, size] = object.squares;
  return {static_cast<double>(corner.x) + size.width / 2.0,
          static_cast<double>(corner.y) + size.height / 2.0};
}

std::vector<MapObject> objects_on_map(const Figure& figure, const Context& context) {
  const auto views = views_of(figure.subject());
  const bool is_block_form = views->map("a tile map").is_block_form;
  const std::uint32_t width = views->dimensions().size.width;
  std::vector<MapObject> objects;
  const auto add = [&](std::string_view type, std::string name, CellId cell) {
    const Position at{cell % width, cell / width};
    const Position square = is_block_form ? Position{2 * at.x + 1, 2 * at.y + 1} : at;
    objects.push_back({std::string(type), std::move(name), {square, {1, 1}}});
  };
  const Ends ends = views->ends_on_map(figure, context);
  if (ends.start) add("start", "start", *ends.start);
  for (const CellId goal : ends.goals) add("goal", "goal", goal);
  // A maze's findings may be costly, and hold nothing for a map but spots.
  if (!is_block_form || figure.style().level.spots > 0) {
    const Level& level = findings_of(figure, context).level;
    for (std::size_t i = 0; i < level.spots.size(); ++i)
      add("spot", fmt::format("spot {}", i + 1), level.spots[i]);
    for (std::size_t i = 0; i < level.chokepoints.size(); ++i)
      add("chokepoint", fmt::format("chokepoint {}", i + 1), level.chokepoints[i]);
  }
  views->add_objects(objects);
  return objects;
}

std::span<const MapObject> user_objects_of(const Figure& figure, const Context& context) {
  const UserObjects* added = figure.style().user_objects.get();
  if (added == nullptr) return {};
  const auto views = views_of(figure.subject());
  if (views->has_rows() && views->rows().size() == added->map_size) return added->objects;
  remark(context, "the map has changed its size, so your own objects and properties are left out");
  return {};
}

void drop_replaced_spots(std::vector<MapObject>& objects, std::span<const MapObject> by_user) {
  const auto is_spot = [](const MapObject& object) { return object.type == "spot"; };
  if (std::ranges::any_of(by_user, is_spot)) std::erase_if(objects, is_spot);
}

void take_placed_spots(const Figure& figure, std::vector<CellId>& spots) {
  if (figure.style().level.spots == 0 || !figure.style().user_objects) return;
  const auto views = views_of(figure.subject());
  const Size size = views->dimensions().size;
  // In a maze, a spot in a passage counts for the cell before it.
  const auto cell = [&](std::int64_t square) {
    return views->has_thin_walls() && square > 0 ? (square - 1) / 2 : square;
  };
  std::vector<CellId> placed;
  for (const MapObject& object : user_objects_of(figure, {})) {
    const Position at{cell(object.squares.corner.x), cell(object.squares.corner.y)};
    if (object.type == "spot" && at.x >= 0 && at.y >= 0 && at.x < size.width && at.y < size.height)
      placed.push_back(static_cast<CellId>(at.y * size.width + at.x));
  }
  if (!placed.empty()) spots = std::move(placed);
}

std::vector<MapObject> objects_for_export(const Figure& figure, const Context& context) {
  std::vector<MapObject> objects = objects_on_map(figure, context);
  const std::span<const MapObject> by_user = user_objects_of(figure, context);
  if (by_user.empty()) return objects;
  drop_replaced_spots(objects, by_user);
  std::multimap<ObjectPlace, std::size_t> unclaimed;
  for (std::size_t i = 0; i < objects.size(); ++i)
    unclaimed.emplace(place_of_object(objects[i].type, objects[i].squares), i);
  for (const MapObject& added : by_user) {
    auto same = unclaimed.find(place_of_object(added.type, added.squares));
    // An end that was moved takes its properties along.
    if (same == unclaimed.end() && is_start_or_goal(added))
      same = unclaimed.lower_bound(place_of_object(added.type, {}));
    if (same != unclaimed.end() && objects[same->second].type == added.type) {
      objects[same->second].properties = added.properties;
      unclaimed.erase(same);
    } else if (!is_start_or_goal(added)) {
      objects.push_back(added);
    }
  }
  return objects;
}

}  // namespace mizmaze
