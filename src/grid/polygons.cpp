#include "grid/polygons.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "grid/grid.hpp"
#include "grid/narrow_sides.hpp"
#include "grid/vectors.hpp"

namespace mizmaze {
namespace {

/// A *piece* is the straight line from one corner of a cell's ring to the next, and is known by
/// that corner's place in `Polygons::rings`.
class PolygonTabler {
 public:
  explicit PolygonTabler(const Polygons& polygons)
      : polygons_(polygons),
        cell_of_(polygons.rings.size()),
        twin_(polygons.rings.size(), kNoEdgeId),
        edge_of_(polygons.rings.size(), kNoEdgeId) {
    for (CellId cell = 0; cell < polygons.cell_count(); ++cell)
      std::fill_n(cell_of_.begin() + polygons.starts[cell], polygons.ring_of(cell).size(), cell);
    find_twins();
  }

  Tiling build(std::vector<double>& areas) && {
    for (const Position corner : polygons_.corners)
      tiling_.corners.push_back(in_tiling_units(corner));
    tiling_.posts.resize(tiling_.corners.size());
    std::iota(tiling_.posts.begin(), tiling_.posts.end(), 0);
    tiling_.sides.reserve(polygons_.rings.size());
    for (CellId cell = 0; cell < polygons_.cell_count(); ++cell) {
      const Mass mass = mass_of(cell);
      if (mass.weight <= 0) throw bad_input("cell {} is no clockwise polygon", cell);
      areas.push_back(mass.weight);
      tiling_.centers.push_back(mass.center());
      add_sides(cell);
    }
    tiling_.first_stair = static_cast<std::uint32_t>(tiling_.edges.size());
    return std::move(tiling_);
  }

 private:
  std::uint32_t next(std::uint32_t piece) const {
    const CellId cell = cell_of_[piece];
    return piece + 1 == polygons_.starts[cell + 1] ? polygons_.starts[cell] : piece + 1;
  }
  std::uint32_t previous(std::uint32_t piece) const {
    const CellId cell = cell_of_[piece];
    return (piece == polygons_.starts[cell] ? polygons_.starts[cell + 1] : piece) - 1;
  }
  std::uint32_t corner_of(std::uint32_t piece) const { return polygons_.rings[piece]; }
  Point start_of(std::uint32_t piece) const { return tiling_.corners[corner_of(piece)]; }
  CellId cell_beyond(std::uint32_t piece) const {
    return twin_[piece] == kNoEdgeId ? kNoEdgeId : cell_of_[twin_[piece]];
  }

  void find_twins() {
    constexpr unsigned kMostCellsAtACorner = 32;
    // The pieces that start at each corner, as linked lists.
    std::vector<std::uint32_t> last_from(polygons_.corners.size(), kNoEdgeId);
    std::vector<std::uint32_t> earlier(twin_.size());
    for (std::uint32_t piece = 0; piece < twin_.size(); ++piece)
      earlier[piece] = std::exchange(last_from[corner_of(piece)], piece);
    for (std::uint32_t piece = 0; piece < twin_.size(); ++piece) {
      unsigned cells = 0;
      const std::uint32_t end = corner_of(next(piece));
      for (std::uint32_t other = last_from[end]; other != kNoEdgeId; other = earlier[other]) {
        if (++cells > kMostCellsAtACorner) throw bad_input("too many cells meet at corner {}", end);
        if (corner_of(next(other)) != corner_of(piece)) continue;
        if (twin_[piece] != kNoEdgeId || cell_of_[other] == cell_of_[piece])
          throw bad_input("cell {} overlaps itself or another", cell_of_[other]);
        twin_[piece] = other;
      }
    }
  }

  Mass mass_of(CellId cell) const {
    Mass mass;
    const std::uint32_t first = polygons_.starts[cell];
    for (std::uint32_t piece = first + 1; piece + 1 < polygons_.starts[cell + 1]; ++piece)
      mass.add_triangle(start_of(first), start_of(piece), start_of(piece + 1));
    return mass;
  }

  /// A side ends where its neighbor does, and on the outline also at a sharp turn.
  bool starts_a_side(std::uint32_t piece) const {
    constexpr double kCosineOfSharpTurn = 0.77;
    const std::uint32_t before = previous(piece);
    if (twin_[piece] != kNoEdgeId)
      return twin_[before] == kNoEdgeId || next(twin_[piece]) != twin_[before];
    return twin_[before] != kNoEdgeId ||
           dot_product(direction_of(start_of(piece) - start_of(before)),
                       direction_of(start_of(next(piece)) - start_of(piece))) < kCosineOfSharpTurn;
  }

  /// Sides are known by their two corners, so a cell needs three. The outline gives the spare ones.
  void add_spare_start(CellId cell) {
    std::pair<double, std::uint32_t> farthest{0, 0};
    for (auto piece = polygons_.starts[cell]; piece < polygons_.starts[cell + 1]; ++piece) {
      double room = twin_[piece] == kNoEdgeId ? limits::kSide : 0;
      for (const std::uint32_t start : side_starts_)
        room = std::min(room, length_of(start_of(piece) - start_of(start)));
      farthest = std::max(farthest, {room, piece});
    }
    if (farthest.first == 0) throw bad_input("cell {} has fewer than three sides", cell);
    side_starts_.insert(std::ranges::lower_bound(side_starts_, farthest.second), farthest.second);
  }

  void add_sides(CellId cell) {
    constexpr std::size_t kMostSides = 255;
    side_starts_.clear();
    for (auto piece = polygons_.starts[cell]; piece < polygons_.starts[cell + 1]; ++piece) {
      if (starts_a_side(piece)) side_starts_.push_back(piece);
    }
    while (side_starts_.size() < 3) add_spare_start(cell);
    if (side_starts_.size() > kMostSides)
      throw bad_input("cell {} has more than {} sides", cell, kMostSides);
    for (std::size_t side = 0; side < side_starts_.size(); ++side)
      add_side(side_starts_[side], side_starts_[(side + 1) % side_starts_.size()]);
    tiling_.first_side.push_back(static_cast<std::uint32_t>(tiling_.sides.size()));
  }

  void add_side(std::uint32_t first, std::uint32_t end) {
    const CellId beyond = cell_beyond(first);
    if (beyond != kNoEdgeId && edge_of_[first] == kNoEdgeId) {
      edge_of_[first] = edge_of_[twin_[previous(end)]] =
          static_cast<std::uint32_t>(tiling_.edges.size());
      tiling_.edges.push_back({cell_of_[first], beyond});
    }
    tiling_.sides.push_back({corner_of(first), edge_of_[first]});
    for (std::uint32_t piece = next(first); piece != end; piece = next(piece))
      tiling_.bends[{corner_of(first), corner_of(end)}].push_back(start_of(piece));
  }

  const Polygons& polygons_;
  /// By piece: its cell, the neighbor's piece that runs the other way, and a side's edge.
  std::vector<CellId> cell_of_;
  std::vector<std::uint32_t> twin_;
  std::vector<std::uint32_t> edge_of_;
  std::vector<std::uint32_t> side_starts_;
  Tiling tiling_;
};

void check_polygons(const GridLayout& layout, const Polygons& polygons) {
  if (layout.floors != 1 || layout.wrap != Wrap::None || layout.surface != Surface::Flat)
    throw bad_input("cells of any shape lie flat on one floor, and do not wrap");
  if (polygons.cell_count() == 0) throw bad_input("there are no cells");
  const std::size_t corners = polygons.corners.size();
  const auto is_inside = [&](Position corner) {
    return corner.x >= 0 && corner.x <= kPolygonUnit * layout.size.width && corner.y >= 0 &&
           corner.y <= kPolygonUnit * layout.size.height;
  };
  if (!std::ranges::all_of(polygons.corners, is_inside))
    throw bad_input("a corner lies outside the grid's size");
  if (std::ranges::any_of(polygons.rings, [&](std::uint32_t corner) { return corner >= corners; }))
    throw bad_input("a cell has a corner that is not among the {}", corners);
  for (const std::size_t count :
       {polygons.shading.darkness.size(), polygons.shading.colors.size()}) {
    if (count != 0 && count != corners)
      throw bad_input("a picture's darkness and colors must have one value for each corner");
  }
}

}  // namespace

Grid grid_of_polygons(const GridLayout& layout, Polygons polygons) {
  limits::checked_size(layout.size);
  checked_table_cells(layout);
  check_polygons(layout, polygons);
  std::vector<double> areas;
  Tiling tiling = PolygonTabler(polygons).build(areas);
  mark_narrow_sides(tiling, areas);
  tiling.extent = tiling.floor_extent = extent_of(layout);
  tiling.shading = polygons.shading;
  tiling.polygons = std::make_shared<const Polygons>(std::move(polygons));
  for (std::uint32_t split = 0; split < layout.splits; ++split) tiling = split_tiling(tiling);
  return GridInternals::of_table(layout, std::move(tiling));
}

}  // namespace mizmaze
