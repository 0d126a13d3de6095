#include "maze/paper/signs.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "base/utf8.hpp"
#include "draw/color.hpp"
#include "grid/vectors.hpp"
#include "maze/paint/maze_lines.hpp"
#include "maze/paint/ways.hpp"

namespace mizmaze {
namespace {

/// As shares of `PuzzleLook::arrow`: from a door to its arrow, to the arrow's far end, and from the
/// arrow's middle line to what stands beside it.
constexpr double kArrowNear = 0.14;
constexpr double kArrowFar = 0.85;
constexpr double kArrowSide = 0.33;

Point normal_of(const PlacedMaze& placed, Door door) {
  return direction_of(placed.projection(placed.plan.gate(door.cell, door.side, 1)) -
                      placed.projection(placed.plan.gate(door.cell, door.side)));
}

Point outward_from(const PlacedMaze& placed, Door door) {
  const Point outward = normal_of(placed, door);
  if (std::abs(outward.y) > 0.42) return {0, outward.y < 0 ? -1.0 : 1.0};
  return {outward.x < 0 ? -1.0 : 1.0, 0};
}

/// Whether no part of the maze lies close in front of a door, as it does in a small hole.
bool is_in_the_open(const PlacedMaze& placed, Door door) {
  constexpr double kLaneWidth = 0.4;
  const FloorPlan& plan = placed.plan;
  const double lane_length = 0.15 * plan.tiling().extent.x;
  const Point gate = plan.gate(door.cell, door.side);
  const Point outward = plan.gate(door.cell, door.side, 1) - gate;
  for (CellId cell = 0; cell < placed.maze.grid().cell_count(); ++cell) {
    const Point away = plan.center(cell) - gate;
    const double ahead = dot_product(away, outward);
    if (placed.maze.grid().has(cell) && ahead > 0 && ahead < lane_length &&
        std::abs(cross_product(away, outward)) < kLaneWidth)
      return false;
  }
  return true;
}

Box box_round(Point center, Point size) {
  return {center - size * 0.5, size};
}

bool overlap(const Box& a, const Box& b) {
  const Point apart = a.center() - b.center();
  return 2 * std::abs(apart.x) < a.size.x + b.size.x && 2 * std::abs(apart.y) < a.size.y + b.size.y;
}

/// Hands out places beside the doors that cover neither the maze nor each other.
class FreePlaces {
 public:
  FreePlaces(const PlacedMaze& placed, const Box& box, double arrow, double wall)
      : box_(box), arrow_(arrow) {
    const Point thickness{wall + 1, wall + 1};
    for (const Polyline& line : outline_lines(placed.maze.grid(), placed.plan)) {
      for (std::size_t i = 1; i < line.size(); ++i) {
        const Point from = placed.projection(line[i - 1]);
        const Point step = placed.projection(line[i]) - from;
        const int pieces = 1 + static_cast<int>(length_of(step) / 2);
        for (int piece = 0; piece <= pieces; ++piece)
          take(box_round(from + step * (static_cast<double>(piece) / pieces), thickness));
      }
    }
  }

  void take(const Box& box) { taken_.push_back(box); }

  /// The nearest free place beside the arrow at a door, or else beyond it.
  Box take_place(Point size, Point door, Point outward) {
    constexpr int kFarthestSlide = 60;
    Point across = turned_clockwise(outward);
    // The side toward the edge comes first, which leaves the roomier one for a picture.
    if (dot_product(across, box_.center() - door) > 0) across = across * -1;
    const double depth = std::abs(dot_product(size, outward));
    const double aside = kArrowSide * arrow_ + std::abs(dot_product(size, across)) / 2;
    const Point nearest = door + outward * std::max(depth / 2 + 1.3, arrow_ / 2);
    const Point beyond = door + outward * (depth / 2 + arrow_);
    std::optional<Box> place;
    const auto consider = [&](Point center) {
      if (!place && is_free(box_round(center, size))) place = box_round(center, size);
    };
    for (int slide = 0; !place && slide < kFarthestSlide; ++slide) {
      for (int aslant = 0; aslant <= slide; ++aslant) {
        for (const double side : {1, -1})
          consider(nearest + outward * (slide - aslant) + across * (side * (aside + aslant)));
      }
      consider(beyond + outward * slide);
    }
    take(place.value_or(box_round(nearest - across * aside, size)));
    return taken_.back();
  }

 private:
  bool is_free(const Box& box) const {
    const Point before = box.corner - box_.corner;
    const Point after = box_.far_corner() - box.far_corner();
    return std::min({before.x, before.y, after.x, after.y}) >= 0 &&
           std::ranges::none_of(taken_, [&](const Box& other) { return overlap(box, other); });
  }

  Box box_;
  double arrow_;
  std::vector<Box> taken_;
};

void add_arrow(Page& page, Point tail, Point tip, bool has_halo) {
  const Point along = direction_of(tip - tail);
  const Point across = turned_clockwise(along);
  const double head = 0.5 * distance(tail, tip);
  const Point neck = tip - along * head;
  const Point shaft = across * (0.15 * head);
  const Point barb = across * (0.55 * head);
  const Path arrow = Path().add_polygon(std::array{tip, neck + barb, neck + shaft, tail + shaft,
                                                   tail - shaft, neck - shaft, neck - barb});
  if (has_halo) page.items.emplace_back(Stroke{arrow, kWhite, 1});
  page.items.emplace_back(Fill{arrow, kBlack});
}

void add_white_plate(Page& page, const Box& box) {
  page.items.emplace_back(
      Fill{Path().add_rounded_rectangle(box.corner, box.size.x, box.size.y, 1), kWhite});
}

void add_hub_sign(Page& page, const PlacedMaze& placed, const PuzzleLook& look) {
  const bool is_start = placed.maze.ends().start == CellId{0};
  const std::string& word = is_start ? look.words.start : look.words.finish;
  const Point center = placed.projection(placed.plan.center(0));
  const double clear = placed.hub - std::max(look.wall, 0.25 * placed.projection.pitch);
  page.items.emplace_back(Fill{Path().add_circle(center, clear), kWhite});
  Box line = box_round(center, size_of_words(word, look.word_size()));
  if (look.picture > 0) {
    const double side = 0.8 * look.picture;
    (is_start ? look.start_picture : look.goal_picture)(
        page, box_round(center - Point{0, 0.55 * line.size.y}, {side, side}));
    line.corner.y += 0.47 * side;
  }
  page.items.emplace_back(Caption{line, word, look.word_size(), Align::Center, true});
}

}  // namespace

Point size_of_words(std::string_view words, double font_size) {
  constexpr std::size_t kBytesOfWideCharacters = 3;
  double ems = 0.3;
  while (!words.empty()) ems += take_character(words).size() >= kBytesOfWideCharacters ? 1 : 0.6;
  return Point{ems, 1.25} * font_size;
}

bool ends_in_hub(const Maze& maze) {
  const GridLayout& layout = maze.grid().layout();
  return layout.kind == GridKind::Polar && layout.splits == 0 && layout.size.height > 1 &&
         std::ranges::count(end_marks(maze), CellId{0}, &Mark::cell) > 0;
}

double hub_radius(const PuzzleLook& look) {
  const double word = std::max(size_of_words(look.words.start, look.word_size()).x,
                               size_of_words(look.words.finish, look.word_size()).x);
  return std::max(word / 2 + 2, 0.72 * look.picture);
}

EndSigns::EndSigns(const PlacedMaze& unplaced, const PuzzleLook& look)
    : look_(look), unsigned_ends_(end_marks(unplaced.maze)) {
  if (unplaced.hub > 0) std::erase_if(unsigned_ends_, [](Mark end) { return end.cell == 0; });
  // Pictures leave an old labyrinth's center unmarked, but a pupil must be told.
  if (unplaced.maze.grid().layout().kind == GridKind::Circuits) {
    for (const CellId goal : unplaced.maze.ends().goals) unsigned_ends_.push_back(Mark::goal(goal));
  }
  if (look.arrow == 0) return;
  bool has_start = false;
  for (const Door door : unplaced.maze.ends().doors) {
    const bool is_start = door.cell == unplaced.maze.ends().start && !has_start;
    has_start |= is_start;
    if (is_in_the_open(unplaced, door)) {
      signs_.push_back({door, outward_from(unplaced, door), is_start});
    } else {
      unsigned_ends_.push_back(is_start ? Mark::start(door.cell) : Mark::goal(door.cell));
    }
  }
}

Box EndSigns::room_in(Box box) const {
  const auto strip_toward = [&](Point outward) {
    double strip = 0;
    for (const Sign& sign : signs_) {
      if (sign.outward != outward) continue;
      const std::string& word = sign.is_start ? look_.words.start : look_.words.finish;
      const double words = outward.x == 0 ? 0 : size_of_words(word, look_.word_size()).x;
      strip = std::max({strip, look_.arrow, std::max(look_.picture, words) + 2.5});
    }
    return strip;
  };
  const Point before{strip_toward({-1, 0}), strip_toward({0, -1})};
  const Point after{strip_toward({1, 0}), strip_toward({0, 1})};
  return {box.corner + before, box.size - before - after};
}

void EndSigns::add_to(Page& page, const PlacedMaze& placed, const Box& box, double wall,
                      bool is_over_picture) const {
  if (placed.hub > 0) add_hub_sign(page, placed, look_);
  if (signs_.empty()) return;
  FreePlaces places(placed, box, look_.arrow, wall);
  const auto place_of = [&](const Sign& sign) {
    return placed.projection(placed.plan.gate(sign.door.cell, sign.door.side));
  };
  for (const Sign& sign : signs_) {
    // An arrow passes squarely through a slanted door, unless it would then leave the box.
    const Point normal = normal_of(placed, sign.door);
    const Box reach = box_round(place_of(sign) + normal * (kArrowFar * look_.arrow), {});
    const bool fits = overlap(reach, box.inset(kArrowSide * look_.arrow));
    const Point along = fits ? normal : sign.outward;
    const Point near = place_of(sign) + along * (kArrowNear * look_.arrow);
    const Point far = place_of(sign) + along * (kArrowFar * look_.arrow);
    add_arrow(page, sign.is_start ? far : near, sign.is_start ? near : far, is_over_picture);
    places.take(bounds_of({{near, far}}).inset(-0.1 * look_.arrow));
  }
  for (const Sign& sign : signs_) {
    const std::string& word = sign.is_start ? look_.words.start : look_.words.finish;
    const Box line =
        places.take_place(size_of_words(word, look_.word_size()), place_of(sign), sign.outward);
    if (is_over_picture) add_white_plate(page, line);
    page.items.emplace_back(Caption{line, word, look_.word_size(), Align::Center, true});
    if (look_.picture == 0) continue;
    (sign.is_start ? look_.start_picture : look_.goal_picture)(
        page, places.take_place({look_.picture, look_.picture}, place_of(sign), sign.outward));
  }
}

}  // namespace mizmaze
