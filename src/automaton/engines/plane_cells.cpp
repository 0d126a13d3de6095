// How cells get onto the plane's tiles, and off them.

#include <algorithm>
#include <bit>
#include <limits>

#include "automaton/engines/plane.hpp"
#include "automaton/word.hpp"
#include "base/big_numbers.hpp"
#include "base/errors.hpp"
#include "grid/pattern.hpp"
#include "grid/quadtree/build_tree.hpp"
#include "grid/quadtree/cell_tree.hpp"

namespace mizmaze {

bool Plane::can_reach(const BigBounds& box) {
  constexpr int kMostDigits = 60;
  return std::max({box.corner.x.bit_width(), box.corner.y.bit_width(), box.width.bit_width(),
                   box.height.bit_width()}) < kMostDigits;
}

void Plane::add(const CellPatch& patch) {
  scatter(patch, PlaneTile::kSide,
          [&](Position corner) { return tile_holding(corner).rows(phase_, patch.plane); });
}

void Plane::add(const NodeStore& nodes, Root root) {
  const BigBounds box = bounds_of(nodes, root);
  if (!can_reach(box))
    throw bad_input("the pattern lies too far out for tiles; leave out --engine");
  const Position corner = narrowed(box.corner).value();
  mizmaze::for_each_patch(nodes, root, box, [&](CellPatch patch) {
    patch.corner = {corner.x + patch.corner.x, corner.y + patch.corner.y};
    add(patch);
  });
}

void Plane::for_each_patch(const PatchSink& take) const {
  for (const auto& [corner, tile] : tiles_) {
    for (std::size_t plane = 0; plane < planes_; ++plane)
      take({corner, plane, {tile.rows(phase_, plane), PlaneTile::kSide}});
  }
}

Root Plane::add_to(NodeStore& nodes) const {
  return build_tree(nodes, {}, [&](const PatchSink& take) { for_each_patch(take); });
}

BigCensus Plane::census() const {
  constexpr std::int64_t kFar = std::numeric_limits<std::int64_t>::max();
  std::uint64_t all = 0;
  Position first{kFar, kFar};
  Position end{-kFar, -kFar};
  for (const auto& [corner, tile] : tiles_) {
    const auto& [population, lines] = tile.tally(phase_);
    if (population == 0) continue;
    all += population;
    first.x = std::min(first.x, corner.x + std::countr_zero(lines.columns));
    first.y = std::min(first.y, corner.y + std::countr_zero(lines.rows));
    end.x = std::max(end.x, corner.x + kWordBits - std::countl_zero(lines.columns));
    end.y = std::max(end.y, corner.y + kWordBits - std::countl_zero(lines.rows));
  }
  if (all == 0) return {generation_};
  return {generation_, all, {{first.x, first.y}, end.x - first.x, end.y - first.y}};
}

Cells Plane::cells_in(const BigPosition& corner, Size size) const {
  Cells cells(size, states_);
  if (const std::optional<Position> near = narrowed(corner)) {
    for_each_patch([&](CellPatch patch) {
      patch.corner = {patch.corner.x - near->x, patch.corner.y - near->y};
      paste(patch, cells);
    });
  }
  return cells;
}

void Plane::copy_cells_to(Pattern& pattern) const {
  // In an emptier box, a tree takes less time and memory.
  constexpr std::uint64_t kMostCellsATile = 16 * PlaneTile::kSide * PlaneTile::kSide;
  const BigCensus now = census();
  if (now.population == 0) return;
  if (suits_dense_cells(now.population, now.bounds) &&
      now.bounds.area() <= tiles_.size() * kMostCellsATile) {
    pattern.cells = cells_in(now.bounds.corner, size_of(now.bounds));
    move_to(pattern, now.bounds.corner);
  } else {
    set_cells(pattern, make_tree(planes_, [&](NodeStore& nodes) { return add_to(nodes); }));
  }
}

}  // namespace mizmaze
