#include "figure/map_objects.hpp"

#include <fmt/format.h>

#include <utility>

#include "figure/figure.hpp"
#include "figure/views.hpp"

namespace mizmaze {

std::vector<MapObject> objects_on_map(const Figure& figure, const Context& context) {
  const auto views = views_of(figure.subject());
  const bool is_block_form = views->map("a tile map").is_block_form;
  const std::uint32_t width = views->dimensions().size.width;
  std::vector<MapObject> objects;
  const auto add = [&](std::string_view type, std::string name, CellId cell) {
    const Position at{cell % width, cell / width};
    const Position square = is_block_form ? Position{2 * at.x + 1, 2 * at.y + 1} : at;
    objects.push_back({type, std::move(name), {square, {1, 1}}});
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

}  // namespace mizmaze
