#include "maze/formats/sketch.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <span>
#include "base/text.hpp"
#include "base/work.hpp"
#include "figure/figure.hpp"
#include "grid/topology.hpp"
#include "maze/formats/plain_lattice.hpp"
#include "maze/formats/txt.hpp"
#include "maze/paint/floor_plan.hpp"
#include "maze/paint/ways.hpp"

namespace mizmaze {
namespace {

using std::numbers::sqrt2;
using std::numbers::sqrt3;

/// An octagon's slant takes two characters, and its side `side` of them.
double along_octagons(double length, double side) {
  constexpr double kPeriod = 0.7 + 0.7 / sqrt2;
  const double periods = std::floor(length / kPeriod + 1e-6);
  return periods * (2 + side) + (length - periods * kPeriod > 0.1 ? 2 : 0);
}

/// The column and the line of a point on the first floor. Slanting walls come out as diagonals.
Point in_characters(GridKind kind, Point point) {
  switch (kind) {
    case GridKind::Hex:
      return {4 * point.x, (4 * sqrt3 * point.y - 1) / 3};
    case GridKind::Triangle:
      return {3 * point.x / 0.7, sqrt3 * point.y / 0.7};
    case GridKind::Octagon:
      return {along_octagons(point.x, 4), along_octagons(point.y, 2)};
    default:
      return {6 * point.x, 3 * point.y};
  }
}

char stroke_toward(Point step) {
  if (std::abs(step.y) < 0.25 * std::abs(step.x)) return '-';
  if (std::abs(step.x) < 0.7 * std::abs(step.y)) return '|';
  return step.x * step.y > 0 ? '\\' : '/';
}

class Sketch {
 public:
  Sketch(MazeFigure figure, const Context& context)
      : figure_(figure),
        maze_(figure.subject()),
        kind_(maze_.grid().layout().kind),
        plan_(maze_.grid()),
        marks_(figure, context) {}

  void write_floor(std::uint32_t floor, Sink& sink, const Context& context) {
    const Tiling& tiling = plan_.tiling();
    origin_ = tiling.floor_corners[floor];
    lines_.clear();
    const CellId first = floor * tiling.cells_per_floor();
    Pace pace(context, "writing", tiling.cells_per_floor());
    for (CellId cell = first; cell < first + tiling.cells_per_floor(); ++cell) {
      pace.tick();
      if (!maze_.grid().has(cell)) continue;
      draw_walls(cell);
      draw_text(cell, figure_.style().numbers
                          ? centered_number(findings_of(figure_, context).number[cell], 3)
                          : marks_.letters(cell));
    }
    for (const std::string& line : lines_) sink.write(line + '\n');
  }

 private:
  const GridLayout& layout() const { return maze_.grid().layout(); }

  Point place(Point point) const {
    if (layout().splits == 0 && kind_ != GridKind::Voronoi)
      return in_characters(kind_, point - origin_);
    // The narrowest passage gets the room that a ring has.
    return in_characters(GridKind::Polar, point * (0.7 / corridor_width(layout())));
  }

  void put(Point at, char character) {
    // Keeps the last digit of a sine from deciding a tie.
    constexpr double kNudge = 1e-6;
    const auto column = static_cast<std::size_t>(std::max(0L, std::lround(at.x + kNudge)));
    const auto row = static_cast<std::size_t>(std::max(0L, std::lround(at.y + kNudge)));
    lines_.resize(std::max(lines_.size(), row + 1));
    lines_[row].resize(std::max(lines_[row].size(), column + 1), ' ');
    lines_[row][column] = character;
  }

  /// Solid walls would be read back as a cave's rock, and slanted ones never are.
  void draw_curve(FloorPlan::Span span, int steps) {
    for (int step = 0; step < steps; ++step) {
      const Point from = place(plan_.along(span, 1.0 * step / steps));
      const Point to = place(plan_.along(span, (step + 1.0) / steps));
      put((from + to) * 0.5, stroke_toward(to - from));
    }
  }

  void draw_walls(CellId cell) {
    for (unsigned side = 0; side < side_count(maze_.grid(), cell); ++side) {
      const FloorPlan::Span span = plan_.span(cell, side);
      const Point from = place(plan_.corner(span.from));
      const Point chord = place(plan_.corner(span.to)) - from;
      if ((kind_ == GridKind::Triangle || kind_ == GridKind::Octagon) && layout().splits == 0)
        put(from, '+');
      if (cell_beyond(maze_, cell, side) || is_door(maze_, cell, side)) continue;
      const int steps =
          static_cast<int>(std::lround(std::max({2.0, std::abs(chord.x), std::abs(chord.y)})));
      if (is_irregular(kind_) || layout().splits > 0) {
        draw_curve(span, 2 * steps);
        continue;
      }
      if (kind_ == GridKind::Polar) {
        // No slope suits a circle for long, so its walls are solid.
        for (int step = 0; step <= 2 * steps; ++step)
          put(place(plan_.along(span, 0.5 * step / steps)), '#');
        continue;
      }
      for (int step = 1; step < steps; ++step) {
        put(from + chord * (1.0 * step / steps), stroke_toward(chord));
      }
    }
  }

  void draw_text(CellId cell, std::string_view text) {
    Point center = place(plan_.center(cell));
    if (kind_ == GridKind::Octagon && layout().splits == 0) {
      const auto opposite = plan_.span(cell, side_count(maze_.grid(), cell) / 2).from;
      center =
          (place(plan_.corner(plan_.span(cell, 0).from)) + place(plan_.corner(opposite))) * 0.5;
    }
    center.x -= std::floor(static_cast<double>(text.size()) / 2);
    for (const char character : text) {
      if (character != ' ') put(center, character);
      ++center.x;
    }
  }

  MazeFigure figure_;
  const Maze& maze_;
  GridKind kind_;
  FloorPlan plan_;
  CellMarks marks_;
  Point origin_;
  std::vector<std::string> lines_;
};

/// Whether each `#` of the lines, moved left by `indentation`, lies on a wall of so many rings.
bool lies_on_rings(std::span<const std::string_view> lines, std::size_t indentation,
                   std::size_t rings) {
  const auto side = static_cast<std::uint32_t>(rings);
  StringSink all_walls;
  const Figure disk(Maze(Grid({.kind = GridKind::Polar, .size = {side, side}})));
  write_sketch(as_maze(disk, "text"), all_walls, {});
  const std::vector<std::string_view> walls = split(all_walls.text, '\n');
  for (std::size_t y = 0; y < lines.size(); ++y) {
    for (std::size_t x = indentation; x < lines[y].size(); ++x) {
      const std::size_t column = x - indentation;
      const bool is_wall = y < walls.size() && column < walls[y].size() && walls[y][column] == '#';
      if (lines[y][x] == '#' && !is_wall) return false;
    }
  }
  return true;
}

}  // namespace

bool is_polar_sketch(std::string_view text) {
  // A ring takes 6 columns and 3 lines on each side of the center.
  constexpr std::size_t kColumnsARing = 12;
  constexpr std::size_t kLinesARing = 6;
  constexpr std::size_t kFewestWalls = 12;
  const std::size_t first = text.find_first_not_of('\n');
  if (first == std::string_view::npos || text[first] != ' ' ||
      text.find_first_not_of(" \n#SGE*0123456789") != std::string_view::npos ||
      std::ranges::count(text, '#') < std::ptrdiff_t{kFewestWalls})
    return false;
  std::size_t left = text.size();
  std::size_t right = 0;
  const std::vector<std::string_view> lines = split(text.substr(0, text.rfind('#') + 1), '\n');
  for (const std::string_view line : lines) {
    left = std::min(left, line.find('#'));
    right = std::max(right, line.rfind('#') + 1);
  }
  const auto rings_across = [](std::size_t length, std::size_t a_ring) {
    return std::max<std::size_t>(1, (length + a_ring - 2) / a_ring);
  };
  const std::size_t by_width = rings_across(right, kColumnsARing);
  const std::size_t by_height = rings_across(lines.size(), kLinesARing);
  if (std::max(by_width, by_height) > 3 * std::min(by_width, by_height)) return false;
  // A whole disk, as it may have been pasted under a title or indented.
  const auto disk = std::span(lines).subspan(first);
  if (lies_on_rings(disk, left, rings_across(right - left, kColumnsARing))) return true;
  // An outline may leave out the last ring or two.
  const std::size_t fewest = std::max(by_width, by_height);
  for (std::size_t rings = fewest; rings <= fewest + 2; ++rings) {
    if (lies_on_rings(lines, 0, rings)) return true;
  }
  return false;
}

void write_sketch(MazeFigure figure, Sink& sink, const Context& context) {
  Sketch sketch(figure, context);
  for_each_floor(figure, sink,
                 [&](std::uint32_t floor) { sketch.write_floor(floor, sink, context); });
}

}  // namespace mizmaze
