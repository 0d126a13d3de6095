#include "formats/picture/picture_source.hpp"

#include <algorithm>
#include <cmath>

#include "base/errors.hpp"
#include "figure/views.hpp"

namespace mizmaze {
namespace {

Error unclear_at(const PictureSource& source, CellId cell) {
  const Point place = source.places.middle_of(source.places.cell_of(cell));
  return bad_input(
      "{}: it is unclear whether there is a wall near pixel {},{}, and the solution depends on it\n"
      "use a sharper picture, or paint that wall in or out",
      source.picture.name, std::lround(place.x / source.picture.zoom),
      std::lround(place.y / source.picture.zoom));
}

void check_doubts(const Walkable& walkable, const Ends& ends, const PictureSource& source,
                  bool has_cells, const Context& context) {
  const Field from_start = walkable.steps_from(*ends.start, context);
  const Field from_goal = walkable.steps_from(ends.goals.front(), context);
  const std::int64_t length = from_start[ends.goals.front()];
  // Among small squares, a gap in the tip of a wall shortens a path without changing it.
  const std::int64_t slack = has_cells ? 0 : 60;
  for (const auto& [one, other] : source.doubtful_walls) {
    for (const auto& [near, far] : {std::array{one, other}, {other, one}}) {
      if (from_start[near] < 0 || from_goal[far] < 0) continue;
      if (length < 0 || from_start[near] + 1 + from_goal[far] + slack < length)
        throw unclear_at(source, near);
    }
  }
  if (length < 0 && source.may_be_misread) {
    throw bad_input(
        "{}: no path was found, but the picture is not clean enough to be sure that there is none\n"
        "use a sharper picture, or give other ends with --ends",
        source.picture.name);
  }
  for (const CellId cell : source.doubtful_cells) {
    const bool is_on_the_way =
        from_start[cell] > 0 && from_goal[cell] > 0 && from_start[cell] + from_goal[cell] == length;
    if (is_on_the_way) throw unclear_at(source, cell);
  }
}

}  // namespace

void check_picture_can_be_solved(const Subject& subject, const PictureSource* source,
                                 const Context& context) {
  const auto views = views_of(subject);
  if (source == nullptr || views->walkable() == nullptr) return;
  const std::string& name = source->picture.name;
  if (!source->is_map) {
    const Message advice =
        source->has_given_walls
            ? Message("crop the picture to it or leave out --walls")
            : Message("crop the picture to it or try --walls dark or --walls light");
    throw bad_input(
        "no maze was found in {}\n"
        "if there is one, {}; --input-format squares makes each pixel a square of a map",
        name, advice);
  }
  const Ends ends = views->walkable()->own_ends();
  if (!ends.start || ends.goals.empty()) {
    if (source->suggests_ends) return;
    const Message has = source->in_place_of_ends;
    const Message square = source->has_tiles ? Message("tiles") : Message("pixels");
    const Message unit = views->has_thin_walls() ? Message("cells") : square;
    throw bad_input("{} shows no start and goal{}\ngive --ends longest, or --ends X,Y:X,Y in {}",
                    name, has.empty() ? has : compose(": it has {}", has), unit);
  }
  if (source->may_be_misread || !source->doubtful_walls.empty() || !source->doubtful_cells.empty())
    check_doubts(*views->walkable(), ends, *source, views->has_thin_walls(), context);
}

}  // namespace mizmaze
