#include "grid/narrow_sides.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/disjoint_sets.hpp"
#include "grid/vectors.hpp"

namespace mizmaze {
namespace {

/// As shares of the side of a square as large as the cells. A regular hexagon's side is 0.62.
constexpr double kWideEnough = 0.42;
/// For a side without which the cells would fall apart.
constexpr double kJustPassable = 0.25;
constexpr std::uint8_t kMostWideSides = 8;

class NarrowSides {
 public:
  NarrowSides(Tiling& tiling, std::span<const double> areas)
      : tiling_(tiling),
        areas_(areas),
        is_wide_(tiling.edges.size()),
        wide_count_(tiling.cell_count()),
        joined_(tiling.cell_count()) {}

  void mark() {
    for_each_side([&](CellId cell, const Tiling::Side& side, double length) {
      if (side.edge == kNoEdgeId || tiling_.edges[side.edge].a != cell) return;
      if (width_of(side.edge, length) >= kWideEnough) widen(side.edge);
    });
    join_what_is_apart();
    for_each_side([&](CellId cell, const Tiling::Side& side, double length) {
      const bool is_wide = side.edge == kNoEdgeId ? takes_door(cell, length) : is_wide_[side.edge];
      tiling_.narrow_sides.push_back(!is_wide);
    });
  }

 private:
  template <typename Visit>
  void for_each_side(const Visit& visit) const {
    for (CellId cell = 0; cell < tiling_.cell_count(); ++cell) {
      const auto sides = tiling_.sides_of(cell);
      for (std::size_t side = 0; side < sides.size(); ++side) {
        const Point end = tiling_.corners[sides[(side + 1) % sides.size()].corner];
        visit(cell, sides[side], length_of(end - tiling_.corners[sides[side].corner]));
      }
    }
  }

  /// Beside a far larger cell, it is the smaller that counts.
  double width_of(std::uint32_t edge, double length) const {
    const auto [a, b] = tiling_.edges[edge];
    const auto [smaller, larger] = std::minmax(areas_[a], areas_[b]);
    return length / std::sqrt(std::min((smaller + larger) / 2, 2 * smaller));
  }

  /// Two cells get at most one way between them, so a pair of cells names a passage.
  void widen(std::uint32_t edge) {
    const auto [a, b] = tiling_.edges[edge];
    const auto leads_there = [&, other = b](const Tiling::Side& side) {
      return side.edge != kNoEdgeId && is_wide_[side.edge] && tiling_.edges[side.edge].b == other;
    };
    if (std::max(wide_count_[a], wide_count_[b]) == kMostWideSides ||
        std::ranges::any_of(tiling_.sides_of(a), leads_there))
      return;
    is_wide_[edge] = true;
    ++wide_count_[a];
    ++wide_count_[b];
    joined_.join(a, b);
  }

  void join_what_is_apart() {
    const auto is_apart = [&](std::uint32_t edge) {
      return joined_.find(tiling_.edges[edge].a) != joined_.find(tiling_.edges[edge].b);
    };
    std::vector<std::pair<double, std::uint32_t>> links;
    for_each_side([&](CellId, const Tiling::Side& side, double length) {
      if (side.edge != kNoEdgeId && is_apart(side.edge) &&
          width_of(side.edge, length) >= kJustPassable)
        links.emplace_back(length, side.edge);
    });
    std::ranges::sort(links, std::ranges::greater());
    for (const auto& [length, edge] : links) {
      if (is_apart(edge)) widen(edge);
    }
  }

  bool takes_door(CellId cell, double length) {
    if (length < kWideEnough * std::sqrt(areas_[cell]) || wide_count_[cell] == kMostWideSides)
      return false;
    ++wide_count_[cell];
    return true;
  }

  Tiling& tiling_;
  std::span<const double> areas_;
  /// By edge.
  std::vector<bool> is_wide_;
  std::vector<std::uint8_t> wide_count_;
  DisjointSets joined_;
};

}  // namespace

void mark_narrow_sides(Tiling& tiling, std::span<const double> areas) {
  NarrowSides(tiling, areas).mark();
}

}  // namespace mizmaze
