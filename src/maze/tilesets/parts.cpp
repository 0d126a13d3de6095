#include "maze/tilesets/parts.hpp"

#include <cmath>
#include <numbers>

#include "maze/tilesets/light.hpp"
#include "maze/tilesets/sheet.hpp"

namespace mizmaze::tiles {
namespace {

template <typename Predicate>
Sides sides_where(Predicate holds) {
  Sides sides;
  for (const Side side : kSides) {
    if (holds(side)) sides.bits |= static_cast<std::uint8_t>(1 << side);
  }
  return sides;
}

int modulo(int value, int period) {
  return (value % period + period) % period;
}

}  // namespace

Point Dice::direction() {
  const double angle = between(0, 2 * std::numbers::pi);
  return {std::cos(angle), std::sin(angle)};
}

Sides openings_of(const BlockForm& blocks, std::uint32_t x, std::uint32_t y) {
  return sides_where([&](Side side) {
    return !blocks.is_wall(2 * x + kSideBlocks[side].x, 2 * y + kSideBlocks[side].y);
  });
}

Parts::Parts(const Maze& maze, const MazeColors& colors, Finish finish, Wrap repeats)
    : colors_(colors),
      grid_(maze.grid()),
      blocks_(maze),
      size_(maze.grid().size()),
      finish_(finish),
      repeats_(repeats),
      is_sheet_(maze == sheet_maze()),
      last_{2 * static_cast<int>(size_.width), 2 * static_cast<int>(size_.height)} {}

Parts::Place Parts::Place::step(Side side) const {
  return {x + static_cast<int>(kToward[side].x), y + static_cast<int>(kToward[side].y)};
}

std::vector<Parts::Place> Parts::places() const {
  const int beyond_x = joins_left_and_right(repeats_) ? 2 : 0;
  const int beyond_y = joins_top_and_bottom(repeats_) ? 2 : 0;
  std::vector<Place> places;
  for (int y = -beyond_y; y <= last_.y + beyond_y; ++y) {
    for (int x = -beyond_x; x <= last_.x + beyond_x; ++x) places.push_back({x, y});
  }
  return places;
}

Parts::Place Parts::wrapped(Place place) const {
  if (joins_left_and_right(repeats_) && (place.x < 0 || place.x > last_.x)) {
    place = {modulo(place.x, last_.x), is_twisted(repeats_) ? last_.y - place.y : place.y};
  }
  if (joins_top_and_bottom(repeats_) && (place.y < 0 || place.y > last_.y)) {
    place.y = modulo(place.y, last_.y);
  }
  return place;
}

bool Parts::is_present_cell(Place place) const {
  const auto [x, y] = wrapped(place);
  return x > 0 && x < last_.x && y > 0 && y < last_.y && grid_.has(y / 2 * size_.width + x / 2);
}

bool Parts::is_inside(Place place) const {
  const Place first{(place.x - 1) | 1, (place.y - 1) | 1};
  const Place second{place.x | 1, place.y | 1};
  return is_present_cell(first) || is_present_cell(second) ||
         is_present_cell({first.x, second.y}) || is_present_cell({second.x, first.y});
}

bool Parts::is_wall(Place place) const {
  const auto [x, y] = wrapped(place);
  return is_inside(place) && blocks_.is_wall(x, y);
}

bool Parts::is_colored_cell(Place place) const {
  const auto [x, y] = wrapped(place);
  return is_inside(place) && colors_.colors_cell(y / 2 * size_.width + x / 2);
}

Sides Parts::walls_around(Place place) const {
  return sides_where([&](Side side) { return is_wall(place.step(side)); });
}

Color Parts::floor_color(Place place) const {
  const auto [x, y] = wrapped(place);
  return relit(colors_.block(x, y), finish_.lift);
}

Color Parts::wall_color(Place place) const {
  if (!colors_.colors_walls()) return ink();
  const auto [x, y] = wrapped(place);
  const Color color = colors_.block(x, y);
  return color == colors_.ink() ? ink() : color;
}

Dice Parts::dice_at(Place place) const {
  auto [x, y] = wrapped(place);
  // The two sides of a seam are one place.
  if (joins_left_and_right(repeats_) && x == last_.x) {
    x = 0;
    if (is_twisted(repeats_)) y = last_.y - y;
  }
  if (joins_top_and_bottom(repeats_) && y == last_.y) y = 0;
  return {row_key(static_cast<Seed>(x), static_cast<std::uint64_t>(y))};
}

Tile Parts::tile_at(Place place) const {
  const bool is_colored = is_colored_cell(place);
  return {place.center(), sides_where([&](Side side) { return !is_wall(place.step(side)); }),
          is_colored ? floor_color(place) : ink(), is_colored, dice_at(place)};
}

Block Parts::block_at(Place place) const {
  const double width = place.x % 2 == 0 ? wall() : 1 - wall();
  const double height = place.y % 2 == 0 ? wall() : 1 - wall();
  return {.box = {place.center() - Point{width / 2, height / 2}, width, height},
          .walled = walls_around(place),
          .is_walled_to_southeast = is_wall(place.step(South).step(East)),
          .is_edge = !place.is_cell() && !place.is_post(),
          .dice = dice_at(place)};
}

std::vector<Tile> Parts::tiles() const {
  std::vector<Tile> tiles;
  for (const Place place : places()) {
    if (place.is_cell() && is_inside(place)) tiles.push_back(tile_at(place));
  }
  return tiles;
}

std::vector<Tile> Parts::corridors() const {
  std::vector<Tile> corridors = tiles();
  for (const Place place : places()) {
    if (!place.is_cell() || !is_inside(place)) continue;
    for (const Side side : kSides) {
      const Place outside = place.step(side).step(side);
      if (is_inside(outside) || is_wall(place.step(side))) continue;
      Tile approach = tile_at(place);
      approach.center = outside.center();
      approach.openings = sides_where([&](Side other) { return other % 2 == side % 2; });
      approach.dice = dice_at(outside);
      approach.is_outside = true;
      corridors.push_back(approach);
    }
  }
  return corridors;
}

std::vector<Wall> Parts::walls() const {
  std::vector<Wall> walls;
  for (const Place place : places()) {
    if (place.is_post() || !is_wall(place)) continue;
    const Side along = place.x % 2 != 0 ? East : South;
    const Place from = place.step(opposite(along));
    const Place to = place.step(along);
    Point outward;
    for (const Side side : kSides) {
      if (!is_inside(place.step(side))) outward = kToward[side];
    }
    walls.push_back({from.center(), to.center(), walls_around(from), walls_around(to), outward,
                     wall_color(place), dice_at(place)});
  }
  return walls;
}

std::vector<Block> Parts::wall_blocks() const {
  std::vector<Block> blocks;
  for (const Place place : places()) {
    if (!is_wall(place)) continue;
    Block& block = blocks.emplace_back(block_at(place));
    block.color = wall_color(place);
    block.is_colored = block.color != ink();
  }
  return blocks;
}

std::vector<Block> Parts::floor_blocks() const {
  std::vector<Block> blocks;
  for (const Place place : places()) {
    if (is_wall(place) || !is_inside(place)) continue;
    Block& block = blocks.emplace_back(block_at(place));
    // A passage has a color only if all the cells that it touches have one.
    const auto is_plain_cell = [&](Side side) {
      const Place next = place.step(side);
      return next.is_cell() && is_inside(next) && !is_colored_cell(next);
    };
    block.is_colored =
        place.is_cell() ? is_colored_cell(place) : sides_where(is_plain_cell).count() == 0;
    if (block.is_colored) block.color = floor_color(place);
  }
  return blocks;
}

}  // namespace mizmaze::tiles
