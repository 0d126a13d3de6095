#include "maze/paper/notes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>

#include "draw/color.hpp"
#include "grid/topology.hpp"
#include "grid/vectors.hpp"

namespace mizmaze {
namespace {

constexpr double kNoteHeight = 7;
constexpr double kSeamLetterRoom = 6;

bool has_seams(const Maze& maze) {
  const GridLayout& layout = maze.grid().layout();
  return layout.wrap != Wrap::None || layout.kind == GridKind::Cube;
}

SignPicture end_picture(const Mark& end, bool is_lettered) {
  return [=](Page& page, const Box& box) {
    if (!is_lettered) {
      page.items.emplace_back(Fill{end_symbol(end.is_start(), box.center(), box.size.x), kBlack});
      return;
    }
    page.items.emplace_back(Fill{Path().add_circle(box.center(), box.size.x / 2), end.color});
    page.items.emplace_back(Caption{box, {end.letter}, 9 * kPoint, Align::Center, true, kWhite});
  };
}

void draw_bridge_symbol(Page& page, const Box& box) {
  const auto at = [&](double x, double y) { return box.corner + Point{x, y} * box.size.x; };
  Path lines;
  for (const double edge : {0.3, 0.7}) {
    lines.add_line(at(edge, 0), at(edge, 1));
    lines.add_line(at(0, edge), at(0.3, edge)).add_line(at(0.7, edge), at(1, edge));
  }
  page.items.emplace_back(Stroke{lines, kBlack, 1.5 * kThinnestLine});
}

void draw_stairs_symbol(Page& page, const Box& box) {
  const auto at = [&](double x, double y) { return box.corner + Point{x, y} * box.size.x; };
  page.items.emplace_back(
      Fill{Path().add_polygon(std::array{at(0, 0.75), at(0.27, 0.25), at(0.54, 0.75)}), kBlack});
  page.items.emplace_back(
      Stroke{Path().add_polygon(std::array{at(0.52, 0.27), at(1, 0.27), at(0.76, 0.73)}), kBlack,
             kThinnestLine});
}

void draw_seam_symbol(Page& page, const Box& box) {
  page.items.emplace_back(Caption{box, "a", 10 * kPoint, Align::Center, true});
}

/// a to z, then aa, ab and so on.
std::string seam_name(std::size_t number) {
  constexpr std::size_t kLetters = 26;
  const std::string last(1, static_cast<char>('a' + number % kLetters));
  return number < kLetters ? last : seam_name(number / kLetters - 1) + last;
}

}  // namespace

SheetNotes::SheetNotes(const Maze& maze, const Marks& ends, const WorksheetWords& words,
                       bool is_picture) {
  for (const bool is_start : {true, false}) {
    const auto end = std::ranges::find(ends, is_start, &Mark::is_start);
    if (end != ends.end())
      notes_.push_back({end_picture(*end, is_picture), is_start ? words.start : words.finish});
  }
  if (!maze.bridges().empty()) notes_.push_back({draw_bridge_symbol, words.bridges});
  if (maze.grid().layout().floors > 1) notes_.push_back({draw_stairs_symbol, words.stairs});
  if (has_seams(maze)) notes_.push_back({draw_seam_symbol, words.seams});
}

double SheetNotes::height() const {
  return kNoteHeight * static_cast<double>(notes_.size());
}

void SheetNotes::add_to(Page& page, Box box, Color ink) const {
  constexpr double kSymbol = 4.6;
  constexpr double kIndent = 8;
  for (const Note& note : notes_) {
    const Box row = take_top(box, kNoteHeight);
    const Box symbol{row.corner + Point{0.5, (kNoteHeight - kSymbol) / 2}, {kSymbol, kSymbol}};
    if (ink == kWhite)
      page.items.emplace_back(Fill{Path().add_circle(symbol.center(), 0.72 * kSymbol), kWhite});
    note.symbol(page, symbol);
    page.items.emplace_back(Caption{{row.corner + Point{kIndent, 0}, row.size - Point{kIndent, 0}},
                                    note.text,
                                    10 * kPoint,
                                    Align::Left,
                                    false,
                                    ink});
  }
}

double room_for_seam_letters(const Maze& maze) {
  return has_seams(maze) ? kSeamLetterRoom : 0;
}

void add_seam_letters(Page& page, const PlacedMaze& placed, Color ink) {
  const auto& [maze, plan, projection, hub] = placed;
  if (!has_seams(maze)) return;
  const double beyond = 0.55 * kSeamLetterRoom / projection.pitch;
  const double font_size = std::clamp(0.7 * projection.pitch, kSmallestFont, 11 * kPoint);
  std::map<EdgeId, Door> first_sides;
  std::size_t named = 0;
  for (CellId cell = 0; cell < maze.grid().cell_count(); ++cell) {
    for (std::uint8_t side = 0; maze.grid().has(cell) && side < side_count(maze.grid(), cell);
         ++side) {
      const std::optional<EdgeId> edge = edge_on_side(maze.grid(), cell, side);
      if (!edge || !maze.is_open(*edge)) continue;
      const Door twin = first_sides.try_emplace(*edge, Door{cell, side}).first->second;
      if (distance(plan.gate(twin.cell, twin.side), plan.gate(cell, side)) < 0.1) continue;
      Polyline centers{projection(plan.gate(twin.cell, twin.side, beyond)),
                       projection(plan.gate(cell, side, beyond))};
      // In the inner corner of a net, one letter serves both gaps.
      if (distance(centers[0], centers[1]) < font_size) centers = {(centers[0] + centers[1]) * 0.5};
      for (const Point center : centers) {
        page.items.emplace_back(Caption{Box{center, {}}.inset(-kSeamLetterRoom / 2),
                                        seam_name(named), font_size, Align::Center, true, ink});
      }
      ++named;
    }
  }
}

Path end_symbol(bool is_start, Point center, double size) {
  return is_start ? Path().add_circle(center, 0.32 * size) : star_at(center, 0.5 * size);
}

Path star_at(Point center, double radius) {
  Polyline corners;
  for (int i = 0; i < 10; ++i) {
    const double angle = i * std::numbers::pi / 5;
    corners.push_back(center + Point{std::sin(angle), -std::cos(angle)} *
                                   (i % 2 == 0 ? radius : 0.45 * radius));
  }
  return Path().add_polygon(corners);
}

}  // namespace mizmaze
