#include "formats/tiled/playable.hpp"

#include "analysis/cave_floor.hpp"
#include "analysis/distances.hpp"
#include "base/errors.hpp"
#include "formats/tiled/read_map.hpp"

namespace mizmaze {
namespace {

Size size_in_cells(const Subject& subject) {
  const auto* maze = std::get_if<Maze>(&subject);
  return maze != nullptr ? maze->grid().size() : std::get<Cave>(subject).size();
}

/// Empty without a start.
Field steps_from_start(const Subject& subject, const Context& context) {
  const auto* cave = std::get_if<Cave>(&subject);
  const std::optional<CellId> start =
      cave != nullptr ? find_level(*cave, {}, context).start : marked_ends(subject).start;
  if (!start) return {};
  if (cave == nullptr) return distances_from(Graph(std::get<Maze>(subject)), {&*start, 1}, context);
  const CaveFloor floor(*cave);
  return distances_from(floor.graph(), {&*start, 1}, context);
}

}  // namespace

bool has_buried_end(const Subject& subject, const MapSource* source) {
  return source != nullptr && !source->reading.buried_end.empty() &&
         marked_ends(subject) == marked_ends(source->reading.subject);
}

void check_playable(const Subject& subject, const MapSource* source, const Context& context) {
  if (source == nullptr) return;
  const MapReading& reading = source->reading;
  if (has_buried_end(subject, source)) throw no_answer("no path: {}", reading.buried_end);
  // A labyrinth that is made from the map has other cells.
  if (reading.spots.empty() || size_in_cells(subject) != size_in_cells(reading.subject)) return;
  const Field steps = steps_from_start(subject, context);
  for (const auto& [tile, cell] : reading.spots) {
    if (cell && (steps.empty() || steps[*cell] != kNoValue)) continue;
    throw no_answer("no path: a spot of {} is walled in, at tile {},{}", source->file.name, tile.x,
                    tile.y);
  }
}

}  // namespace mizmaze
