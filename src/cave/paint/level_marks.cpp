#include "cave/paint/level_marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <map>
#include "analysis/level.hpp"
#include "cave/paint/aid_marks.hpp"
#include "draw/color.hpp"
#include "draw/style_rules.hpp"
#include "figure/figure.hpp"
#include "grid/square_sheet.hpp"

namespace mizmaze {
namespace {

constexpr Color kChokepointColor = rgb(0xb13be0);
constexpr Color kOutline = rgb(0x19d3e6);
constexpr Color kDarkEdge = rgb(0x15131f);

/// Letters as lines, in tenths of the height of a capital.
constexpr std::array<Point, 12> kLetterS{{{3, -3.6},
                                          {1.6, -4.9},
                                          {-1.2, -5},
                                          {-3, -3.6},
                                          {-3, -1.7},
                                          {-1.6, -0.5},
                                          {1.6, 0.5},
                                          {3, 1.7},
                                          {3, 3.6},
                                          {1.2, 5},
                                          {-1.6, 4.9},
                                          {-3, 3.6}}};
constexpr std::array<Point, 12> kLetterG{{{3.4, -3.6},
                                          {1.7, -4.9},
                                          {-1, -5},
                                          {-3.2, -3.5},
                                          {-4.2, -1.2},
                                          {-4.2, 1.2},
                                          {-3.2, 3.5},
                                          {-1, 5},
                                          {1.7, 4.9},
                                          {3.8, 3.4},
                                          {3.8, 0.6},
                                          {0.8, 0.6}}};

/// Collects strokes, from places that are given in cells.
class Pen {
 public:
  Pen(const Cave& cave, double cell_pixels)
      : cave_(cave), cell_(cell_pixels), unit_(unit_for(cave.size(), cell_pixels)) {}

  void add_outlines(std::span<const Contour> outlines) {
    Path path;
    for (const Contour& outline : outlines) {
      path.move_to(Point{outline.back()[0], outline.back()[1]} * cell_);
      for (const auto& [x, y] : outline) path.line_to(Point{x, y} * cell_);
    }
    add(std::move(path), kOutline, std::max(1.0, cell_ / 8));
  }

  /// Through the middle of each step, which turns stairs into diagonals. It breaks at seams, and
  /// has a dot where it leaves or enters a slice.
  void add_route(const Route& route) {
    if (route.empty()) return;
    Path path;
    path.move_to(center(route.front()));
    for (std::size_t i = 1; i < route.size(); ++i) {
      const Point from = center(route[i - 1]);
      if (route[i] / cave_.size().area() != route[i - 1] / cave_.size().area()) {
        path.line_to(from).add_line(center(route[i]), center(route[i]));
        continue;
      }
      const Point step = center(route[i]) - from;
      const double length = std::abs(step.x + step.y);
      const Point half = step * (length > cell_ ? -0.5 * cell_ / length : 0.5);
      path.line_to(from + half);
      if (length > cell_) path.move_to(from + step - half);
    }
    path.line_to(center(route.back()));
    add(path, kWhite, 0.46 * unit_);
    add(std::move(path), kRouteColor, std::max(1.0, 0.3 * unit_));
  }

  void add_dots(std::span<const CellId> cells, Color color, Color edge, double size) {
    // Many dots stay near the size of their cells, or they would hide the map.
    constexpr std::size_t kMany = 200;
    const double unit = cells.size() > kMany ? std::min(unit_, std::max(cell_, 4.0)) : unit_;
    Path path;
    for (const CellId cell : cells) path.add_line(center(cell), center(cell));
    add(path, edge, size * unit);
    add(std::move(path), color, 0.8 * size * unit);
  }

  void add_end(const Mark& end, std::span<const Point> letter) {
    constexpr double kLeastLegible = 7;
    add_dots({&end.cell, 1}, end.color, kWhite, 1.8);
    if (unit_ < kLeastLegible) return;
    Path path;
    path.move_to(letter.front());
    for (const Point point : letter.subspan(1)) path.line_to(point);
    path.scale_and_shift(0.072 * unit_, center(end.cell));
    add(std::move(path), kWhite, 0.14 * unit_);
  }

  void add_aids(const SideView& side) {
    for (Stroke& stroke : aid_strokes(side, cell_))
      add(std::move(stroke.path), stroke.color, stroke.width);
  }

  std::vector<Stroke> take() { return std::move(strokes_); }

 private:
  static double unit_for(Size cells, double cell) {
    return std::max(cell, std::min(12.0, cell * std::max(cells.width, cells.height) / 100));
  }

  Point center(CellId cell) const {
    const auto [x, y] = square_in_picture(cave_, cell);
    return Point{x + 0.5, y + 0.5} * cell_;
  }

  void add(Path path, Color color, double width) {
    if (!path.empty()) strokes_.push_back({std::move(path), color, width});
  }

  const Cave& cave_;
  double cell_;
  /// Marks are about a cell across, or more where a large map would hide them.
  double unit_;
  std::vector<Stroke> strokes_;
};

}  // namespace

CellPosition square_in_picture(const Cave& cave, CellId cell) {
  const auto [width, height] = cave.size();
  const std::uint32_t columns = square_sheet(cave.depth).width;
  const std::uint32_t slice = cell / width / height;
  return {slice % columns * (width + 1) + cell % width,
          slice / columns * (height + 1) + cell / width % height};
}

Marks level_marks(CaveFigure figure, const Context& context) {
  const Cave& cave = figure.subject();
  if (!shows_ends(cave, figure.style())) return {};
  const Findings& findings = findings_of(figure, context);
  const Level& level = findings.level;
  // A later mark hides an earlier one in the same cell.
  std::map<CellId, Mark> by_cell;
  const auto add = [&](const Mark& mark) { by_cell.insert_or_assign(mark.cell, mark); };
  if (cave.side_view) std::ranges::for_each(aid_marks(*cave.side_view), add);
  for (const CellId cell : findings.solution) add({cell, '*', kRouteColor});
  for (const CellId cell : level.chokepoints) add({cell, '!', kChokepointColor});
  for (const CellId cell : level.spots) add(Mark::spot(cell));
  for (const CellId goal : cave.ends.goals) add(Mark::goal(goal));
  for (const CellId goal : level.ends.goals) add(Mark::goal(goal));
  if (level.ends.start) add(Mark::start(*level.ends.start));
  Marks marks;
  for (const auto& [cell, mark] : by_cell) marks.push_back(mark);
  return marks;
}

std::vector<Stroke> level_strokes(CaveFigure figure, std::uint32_t cell_pixels,
                                  const Context& context) {
  const Style& style = figure.style();
  const Cave& cave = figure.subject();
  if (!shows_ends(cave, style) && !style.level.outlines) return {};
  const Findings& findings = findings_of(figure, context);
  const Level& level = findings.level;
  Pen pen(cave, cell_pixels);
  if (cave.side_view) pen.add_aids(*cave.side_view);
  pen.add_outlines(level.outlines);
  pen.add_route(findings.solution);
  pen.add_dots(level.chokepoints, kChokepointColor, kWhite, 0.9);
  pen.add_dots(level.spots, Mark::spot(0).color, kDarkEdge, 1);
  if (shows_ends(cave, style) && level.ends.start) {
    for (const CellId goal : cave.ends.goals.empty() ? level.ends.goals : cave.ends.goals)
      pen.add_end(cave.arena ? Mark::start(goal) : Mark::goal(goal),
                  cave.arena ? kLetterS : kLetterG);
    pen.add_end(Mark::start(*level.ends.start), kLetterS);
  }
  return pen.take();
}

}  // namespace mizmaze
