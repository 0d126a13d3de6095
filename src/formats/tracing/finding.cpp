#include "formats/tracing/finding.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace mizmaze::tracing {
namespace {

/// Fewer flaws cost less, and a lattice less than mere corridors.
double cost_of(const Attempt& attempt) {
  // Rooms are often meant, and a doubt is less than a flaw that is certain.
  constexpr double kCostOfARoomPost = 0.02;
  constexpr double kCostOfADoubt = 0.2;
  const std::size_t stray_doors = std::max<std::size_t>(attempt.doors.size(), 2) - 2;
  const auto flaws =
      static_cast<double>(3 * (attempt.regions - 1) + 2 * stray_doors + attempt.loops);
  if (!attempt.is_lattice) return 2 * flaws + 3;
  const std::size_t doubts =
      attempt.doubtful_walls.size() + attempt.doubtful_cells.size() + attempt.door_excess;
  return flaws + kCostOfARoomPost * static_cast<double>(attempt.room_loops) +
         kCostOfADoubt * static_cast<double>(doubts) +
         static_cast<double>(attempt.doubtful_gaps.size());
}

double cells_in(const Finding& finding) {
  return finding.box.area() / (finding.corridor_width * finding.corridor_width);
}

/// A corner of a maze may be flawless by itself.
bool is_dwarfed(const Finding& small, const Finding& large) {
  constexpr double kShareOfASoundMaze = 0.6;
  constexpr double kShareOfAFlawedMaze = 0.35;
  const double least_share = large.attempt.is_sound() ? kShareOfASoundMaze : kShareOfAFlawedMaze;
  return small.box.area() < least_share * large.box.area() && cells_in(small) < cells_in(large);
}

/// Without a stretch of its outline, a maze is flawless too, but one of its doors lies deep within
/// the true maze.
bool is_cut_short(const Finding& part, const Finding& whole) {
  // In corridor widths. A drawing at a door may add a little to the way.
  constexpr double kSameDoor = 2.2;
  constexpr double kMostGrowth = 1.5;
  const Attempt& full = whole.attempt;
  if (part.attempt.is_lattice || full.is_lattice || part.attempt.doors.size() != 2 ||
      full.doors.size() < 2 || full.regions > 1 || full.loops > part.attempt.loops ||
      whole.ink <= part.ink || whole.box.area() > kMostGrowth * part.box.area())
    return false;
  const auto is_shared = [&](const DoorClue& door) {
    return std::ranges::any_of(full.doors, [&](const DoorClue& other) {
      return length_of(other.place - door.place) <= kSameDoor * whole.corridor_width;
    });
  };
  const auto lies_within = [&](const DoorClue& door) {
    const std::optional<Pixel> square = full.places.cell_at(door.place);
    return square && !full.walls.get(square->x, square->y) && !is_shared(door);
  };
  return std::ranges::any_of(part.attempt.doors, is_shared) &&
         std::ranges::any_of(part.attempt.doors, lies_within);
}

}  // namespace

bool Finding::is_better_than(const Finding& other) const {
  if (is_dwarfed(*this, other) || is_dwarfed(other, *this)) return is_dwarfed(other, *this);
  if (is_cut_short(*this, other) || is_cut_short(other, *this)) return is_cut_short(other, *this);
  const double cost = cost_of(attempt);
  if (const double other_cost = cost_of(other.attempt); cost != other_cost)
    return cost < other_cost;
  if (has_ends() != other.has_ends()) {
    // A letter may be too faint for one of them, or a drawing may stand in a door and shut it.
    const Attempt& with_ends = has_ends() ? attempt : other.attempt;
    if (attempt.walls == other.attempt.walls || with_ends.ends.are_marked) return has_ends();
  }
  // A wall that is missed makes a door, but a drawn solution may fill the doors.
  const bool is_filled = attempt.doors.empty() && !has_ends() && other.has_ends();
  return ink > other.ink && !is_filled;
}

void move_to(Attempt& attempt, const Homography& larger) {
  attempt.places.to_picture = larger.after(attempt.places.to_picture);
  for (DoorClue& door : attempt.doors) door.place = larger(door.place);
}

Finding finding_of(Attempt attempt, const WallGroup& group) {
  move_to(attempt, Homography::scale_and_shift(group.scale, group.corner));
  const CellPlaces& places = attempt.places;
  PixelBox box;
  for (const double x : {places.columns.front(), places.columns.back()}) {
    for (const double y : {places.rows.front(), places.rows.back()})
      box.include(pixel_under(places.to_picture({x, y})));
  }
  return {std::move(attempt), group.corridor_width * group.scale, box, group.ink};
}

bool accounts_for(const Attempt& attempt, const WallGroup& group) {
  const auto has_floor_at = [&](Point center, double corridors) {
    return std::ranges::any_of(kRingSteps, [&](Pixel step) {
      const Point way = Point{1.0 * step.x, 1.0 * step.y} * (corridors * group.corridor_width);
      const std::optional<Pixel> cell = attempt.places.cell_at(center + way);
      if (!cell) return false;
      const Pixel block = attempt.is_lattice ? *cell + *cell + Pixel{1, 1} : *cell;
      return !attempt.walls.get(block.x, block.y);
    });
  };
  // In corridor widths from a line: its own corridor, and the one beyond that.
  constexpr std::array kBeside{0.35, 0.9};
  constexpr std::array kNextButOne{1.5, 2.2};
  constexpr std::size_t kSamples = 600;
  const auto has_floor_within = [&](Point point, const std::array<double, 2>& range) {
    return has_floor_at(point, range[0]) || has_floor_at(point, range[1]);
  };
  const std::vector<Point> edges = edge_points(group.pixels, group.box, kSamples);
  std::size_t bordering = 0;
  std::size_t going_on = 0;
  for (const Point edge : edges) {
    const Point point = edge + group.box.center();
    if (has_floor_within(point, kBeside)) {
      ++bordering;
    } else if (has_floor_within(point, kNextButOne)) {
      ++going_on;
    }
  }
  return 5 * bordering >= 2 * edges.size() && 7 * going_on <= bordering;
}

bool fits_clearly(const Attempt& attempt) {
  const std::size_t cells = attempt.walls.size().area() / 4;
  return attempt.doubtful_cells.size() + attempt.doubtful_walls.size() <= 3 + cells / 30;
}

bool is_another_maze(const Finding& one, const Finding& other) {
  const auto [smaller, larger] = std::minmax({one.box.area(), other.box.area()});
  return 3 * smaller > larger && 4 * one.box.overlap(other.box).area() < smaller;
}

}  // namespace mizmaze::tracing
