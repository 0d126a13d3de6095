#include "automaton/shape.hpp"

#include <utility>
#include <vector>

#include "automaton/rule_definition.hpp"
#include "base/errors.hpp"
#include "grid/window.hpp"

namespace mizmaze {
namespace {

/// On a circle of places, the first one in use after the widest gap; 0 if there is no gap.
std::int64_t after_widest_gap(const BitPlane& used) {
  const std::uint32_t length = used.width();
  std::uint32_t best = 0;
  std::uint32_t widest = 0;
  std::uint32_t gap = 0;
  for (std::uint32_t i = 0; i < 2 * length; ++i) {
    if (!used.get(i % length, 0)) {
      ++gap;
      continue;
    }
    if (gap > widest) best = i % length;
    widest = std::max(widest, std::exchange(gap, 0));
  }
  return best;
}

Position origin_on_seamed_grid(const Cells& cells, Wrap wrap) {
  BitPlane columns({cells.width(), 1});
  BitPlane rows({cells.height(), 1});
  for (const BitPlane& plane : cells.planes()) {
    for (std::uint32_t y = 0; y < plane.height(); ++y) {
      for (std::size_t i = 0; i < plane.words_per_row(); ++i) {
        columns.row(0)[i] |= plane.row(y)[i];
        if (plane.row(y)[i] != 0) rows.set(y, 0);
      }
    }
  }
  return {after_widest_gap(columns), wrap == Wrap::Torus ? after_widest_gap(rows) : 0};
}

/// Brings `origin` to the top left; what leaves on one side comes back on the other.
Cells rolled(const Cells& cells, Position origin) {
  Cells whole(cells.size(), cells.states());
  for (const std::int64_t top : {origin.y, origin.y - cells.height()}) {
    for (const std::int64_t left : {origin.x, origin.x - cells.width()}) {
      const Cells part = copy_window(cells, {{left, top}, cells.size()});
      for (std::size_t plane = 0; plane < whole.planes().size(); ++plane) {
        for (std::uint32_t y = 0; y < whole.height(); ++y) {
          const auto from = part.planes()[plane].row(y);
          const auto to = whole.planes()[plane].row(y);
          for (std::size_t i = 0; i < to.size(); ++i) to[i] |= from[i];
        }
      }
    }
  }
  return whole;
}

std::int64_t shorter_way(std::int64_t distance, std::int64_t circumference) {
  const std::int64_t forward = (distance + circumference) % circumference;
  return 2 * forward > circumference ? forward - circumference : forward;
}

}  // namespace

PlacedShape shape_of(Pattern pattern) {
  Position origin = pattern.corner.value_or(Position{});
  if (!pattern.corner && (pattern.wrap == Wrap::Ring || pattern.wrap == Wrap::Torus)) {
    origin = origin_on_seamed_grid(pattern.cells, pattern.wrap);
    if (origin != Position{}) pattern.cells = rolled(pattern.cells, origin);
  }
  return {std::move(pattern), origin};
}

bool look_alike(const PlacedShape& a, const PlacedShape& b) {
  const bool is_out_of_step =
      (a.origin.x - b.origin.x) % 2 != 0 || (a.origin.y - b.origin.y) % 2 != 0;
  if (has_blocks(a.pattern.rule) && is_out_of_step) return false;
  if (a.pattern.tree || b.pattern.tree)
    throw bad_input("the pattern is too large to be compared with its past");
  return a.pattern.cells == b.pattern.cells && a.pattern.scattered == b.pattern.scattered;
}

Position displacement(const PlacedShape& from, const PlacedShape& to) {
  const Position moved{to.origin.x - from.origin.x, to.origin.y - from.origin.y};
  if (from.pattern.corner) return moved;
  const Size grid = from.pattern.cells.size();
  return {shorter_way(moved.x, grid.width), shorter_way(moved.y, grid.height)};
}

}  // namespace mizmaze
