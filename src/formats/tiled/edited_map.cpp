#include "formats/tiled/edited_map.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "formats/maze/block_map.hpp"
#include "formats/tiled/tiled_map.hpp"
#include "formats/tiled/tmj.hpp"
#include "formats/tiled/tmx.hpp"
#include "paint/state_rows.hpp"

namespace mizmaze {
namespace {

/// Any tile but none and the floor's is wall, however it is flipped.
BitPlane walls_of_layer(const MapContents& layer, const std::string& file_name) {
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

/// Leaves out a start or a goal that does not stand on floor.
void add_marked_ends(BlockMap& map, std::span<const MapMark> marks, const InputFile& file,
                     const Context& context) {
  for (const auto& [type, x, y] : marks) {
    if (type != "start" && type != "goal") continue;
    const bool is_inside = x >= 0 && y >= 0 && x < map.walls.width() && y < map.walls.height();
    const CellPosition tile{static_cast<std::uint32_t>(is_inside ? x : 0),
                            static_cast<std::uint32_t>(is_inside ? y : 0)};
    if (!is_inside || map.walls.get(tile.x, tile.y)) {
      remark(context, "a {} of {} is not on floor, and is left out", type, file.name);
    } else if (type == "goal") {
      map.goals.push_back(tile);
    } else if (!map.start) {
      map.start = tile;
    }
  }
}

/// A map that has lost its marks, or never had any, counts as having the figure's.
bool has_ends_of(const BlockMap& map, const Figure& figure, const Context& context) {
  if (!map.has_marks()) return true;
  const MapEnds own = ends_in_tiles(figure, context);
  return map.start == own.start && map.goals == own.goals;
}

/// A cave keeps its seams.
Subject edited_subject(const Subject& original, BlockMap map) {
  const auto* before = std::get_if<Cave>(&original);
  if (before == nullptr && is_block_form(map.walls)) return maze_of_blocks(map);
  Cave cave = map.has_marks() ? cave_of_squares(std::move(map)) : Cave{std::move(map.walls)};
  if (before != nullptr) {
    cave.wrap = before->wrap;
    cave.is_inverted = before->is_inverted;
  }
  return cave;
}

}  // namespace

bool is_tiled_map(const InputFile& file) {
  const std::string_view text = trim(file.content);
  if (text.starts_with('{')) return read_tmj_recipe(text).has_value();
  return text.starts_with('<') && read_tmx_recipe(text);
}

Subject with_edits_in_tiled(const Figure& figure, const InputFile& file, const Context& context) {
  if (!is_tiled_map(file)) return figure.subject();
  const std::string_view text = trim(file.content);
  const auto contents = text.starts_with('{') ? read_tmj_contents(text) : read_tmx_contents(text);
  if (!contents || contents->width == 0 || contents->ids.empty() ||
      contents->ids.size() % contents->width != 0) {
    remark(context,
           "the walls' layer of {} cannot be read, so the map is made anew "
           "without any edits; save it as a finite map with CSV layers",
           file.name);
    return figure.subject();
  }
  BlockMap map{walls_of_layer(*contents, file.name)};
  add_marked_ends(map, contents->marks, file, context);
  if (has_walls(figure.subject(), map.walls) && has_ends_of(map, figure, context))
    return figure.subject();
  remark(context,
         "{} has been edited: its walls, start and goal are read, and nothing "
         "else that was changed or added",
         file.name);
  return edited_subject(figure.subject(), std::move(map));
}

}  // namespace mizmaze
