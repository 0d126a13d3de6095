#include "formats/tiled/edited_map.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "formats/maze/map_subject.hpp"
#include "formats/tiled/tiled_map.hpp"
#include "formats/tiled/tmj.hpp"
#include "formats/tiled/tmx.hpp"
#include "paint/state_rows.hpp"

namespace mizmaze {
namespace {

/// Any tile but none and the floor's is wall, however it is flipped.
BitPlane walls_of_layer(const LayerTiles& layer, const std::string& file_name) {
  constexpr std::uint64_t kWithoutFlips = 0x0fffffff;
  const Size size = limits::checked_size(layer.width, layer.ids.size() / layer.width, file_name);
  BitPlane walls(size);
  auto id = layer.ids.begin();
  for (std::uint32_t y = 0; y < size.height; ++y) {
    for (std::uint32_t x = 0; x < size.width; ++x) {
      const std::uint64_t tile = *id++ & kWithoutFlips;
      walls.set(x, y, tile != 0 && tile != blob::kFloorTile + 1);
    }
  }
  return walls;
}

bool has_walls(const Subject& subject, const BitPlane& walls) {
  StateRows rows(subject);
  if (rows.size() != walls.size()) return false;
  for (std::uint32_t y = 0; y < walls.height(); ++y) {
    if (!std::ranges::equal(rows.bits(y), walls.row(y))) return false;
  }
  return true;
}

/// Seams and ends stay where the new walls allow it.
Subject with_walls(const Subject& subject, BitPlane walls) {
  if (const auto* cave = std::get_if<Cave>(&subject)) {
    Cave edited{.walls = std::move(walls), .wrap = cave->wrap, .is_inverted = cave->is_inverted};
    const auto is_floor = [&](CellId cell) {
      return !edited.walls.get(cell % edited.walls.width(), cell / edited.walls.width());
    };
    if (edited.walls.size() == cave->walls.size() && cave->start && is_floor(*cave->start) &&
        std::ranges::all_of(cave->goals, is_floor)) {
      edited.start = cave->start;
      edited.goals = cave->goals;
    }
    return edited;
  }
  Subject edited = subject_of_array(std::move(walls));
  const auto* before = std::get_if<Maze>(&subject);
  if (auto* maze = std::get_if<Maze>(&edited); maze != nullptr && before != nullptr &&
                                               before->ends().start &&
                                               maze->grid() == before->grid()) {
    maze->ends().start = before->ends().start;
    maze->ends().goals = before->ends().goals;
  }
  return edited;
}

}  // namespace

Subject with_edits_in_tiled(const Figure& figure, const InputFile& file, const Context& context) {
  const std::string_view text = trim(file.content);
  const bool is_tmj = text.starts_with('{');
  if (!is_tmj && (!text.starts_with('<') || !read_tmx_recipe(text))) return figure.subject();
  const std::optional<LayerTiles> layer = is_tmj ? read_tmj_walls(text) : read_tmx_walls(text);
  if (!layer || layer->width == 0 || layer->ids.empty() || layer->ids.size() % layer->width != 0) {
    remark(context, fmt::format("the walls' layer of {} cannot be read, so the map is made anew "
                                "without any edits; save it as a finite map with CSV layers",
                                file.name));
    return figure.subject();
  }
  BitPlane walls = walls_of_layer(*layer, file.name);
  if (has_walls(figure.subject(), walls)) return figure.subject();
  remark(context, fmt::format("{} has been edited: its walls are read, and its objects placed anew",
                              file.name));
  return with_walls(figure.subject(), std::move(walls));
}

}  // namespace mizmaze
