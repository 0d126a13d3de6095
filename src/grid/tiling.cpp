#include "grid/tiling.hpp"

#include <numeric>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "grid/grid.hpp"

namespace mizmaze {
namespace {

/// Floors lie in rows, in a picture that is a little wider than high.
void arrange_floors(Tiling& tiling, std::uint32_t floors) {
  constexpr double kGap = 1.5;
  const Point pitch = tiling.floor_extent + Point{kGap, kGap};
  std::uint32_t columns = 1;
  const auto rows = [&] { return (floors + columns - 1) / columns; };
  while (columns < floors && columns * pitch.x < 0.9 * rows() * pitch.y) ++columns;
  if (floors <= 3 && pitch.x <= 1.3 * pitch.y) columns = floors;
  tiling.floor_corners.clear();
  for (std::uint32_t floor = 0; floor < floors; ++floor) {
    const std::uint32_t row = floor / columns;
    tiling.floor_corners.push_back({floor % columns * pitch.x, row * pitch.y});
  }
  tiling.extent = {columns * pitch.x - kGap, rows() * pitch.y - kGap};
}

void append_floor(Tiling& all, const Tiling& floor, Point offset) {
  const CellId cells = all.cell_count();
  const auto edges = static_cast<std::uint32_t>(all.edges.size());
  const auto corners = static_cast<std::uint32_t>(all.corners.size());
  for (CellId cell = 0; cell < floor.cell_count(); ++cell) {
    all.centers.push_back(floor.centers[cell] + offset);
    for (const Tiling::Side& side : floor.sides_of(cell)) {
      all.sides.push_back({side.corner + corners,
                           side.edge == kNoEdgeId ? kNoEdgeId : side.edge + edges, side.radius});
    }
    all.first_side.push_back(static_cast<std::uint32_t>(all.sides.size()));
  }
  for (const Tiling::Edge& edge : floor.edges) {
    all.edges.push_back(edge.a == kNoEdgeId ? edge : Tiling::Edge{edge.a + cells, edge.b + cells});
  }
  for (const Point corner : floor.corners) all.corners.push_back(corner + offset);
  for (const std::uint32_t post : floor.posts) all.posts.push_back(post + corners);
}

Tiling stack_floors(const Tiling& floor, std::uint32_t floors) {
  Tiling all{.floor_extent = floor.floor_extent};
  arrange_floors(all, floors);
  for (const Point offset : all.floor_corners) append_floor(all, floor, offset);
  all.first_stair = static_cast<std::uint32_t>(all.edges.size());
  for (CellId cell = floor.cell_count(); cell < all.cell_count(); ++cell) {
    all.edges.push_back({cell - floor.cell_count(), cell});
  }
  return all;
}

std::uint64_t cells_on_a_floor(const GridLayout& layout) {
  constexpr std::uint64_t kFaces = 6;
  if (layout.kind == GridKind::Cube) return kFaces * layout.size.area();
  if (layout.kind != GridKind::Polar) return layout.size.area();
  if (layout.size.width != layout.size.height) {
    throw bad_input("--size for --grid polar is one number, that of the rings");
  }
  if (layout.wrap != Wrap::None) {
    throw bad_input(
        "--wrap cannot join the sides of --grid polar, which has none; use another grid");
  }
  const std::vector<std::uint32_t> sizes = polar_ring_sizes(layout.size.width);
  return std::accumulate(sizes.begin(), sizes.end(), std::uint64_t{0});
}

/// A cell has about this many corners.
std::uint64_t usual_corners(GridKind kind) {
  if (kind == GridKind::Triangle) return 3;
  return kind == GridKind::Hex || kind == GridKind::Octagon || kind == GridKind::Voronoi ? 6 : 4;
}

Point floor_extent_of(const GridLayout& layout) {
  const Point size{1.0 * layout.size.width, 1.0 * layout.size.height};
  if (is_irregular(layout.kind)) return size;
  if (layout.kind == GridKind::Cube) return {4 * size.x, 3 * size.x};
  return layout.kind == GridKind::Polar ? size * 2 : periodic_extent(layout);
}

Tiling make_floor(const GridLayout& layout) {
  if (is_irregular(layout.kind))
    throw bad_input(
        "a voronoi grid or a grid of circuits has no cells until make_maze lays them out");
  if (layout.kind == GridKind::Cube) return make_cube_tiling(layout.size.width);
  return layout.kind == GridKind::Polar ? make_polar_tiling(layout.size.width)
                                        : make_periodic_tiling(layout);
}

}  // namespace

std::vector<Point> Tiling::bends_between(std::uint32_t from, std::uint32_t to) const {
  if (const auto forward = bends.find({from, to}); forward != bends.end()) return forward->second;
  const auto backward = bends.find({to, from});
  if (backward == bends.end()) return {};
  return {backward->second.rbegin(), backward->second.rend()};
}

std::uint64_t checked_table_cells(const GridLayout& layout) {
  if (layout.floors == 0) throw bad_input("--size: there must be at least 1 floor");
  std::uint64_t cells = cells_on_a_floor(layout);
  constexpr std::string_view kWork = "a maze on this grid";
  limits::check_cells(cells, limits::kVectorCells, kWork);
  for (std::uint32_t split = 0; split < layout.splits; ++split) {
    cells *= split == 0 ? usual_corners(layout.kind) : 4;
    limits::check_cells(cells, limits::kVectorCells, "a labyrinth on this grid");
  }
  limits::check_cells(cells * layout.floors, limits::kVectorCells, kWork);
  return cells * layout.floors;
}

Point extent_of(const GridLayout& layout) {
  Tiling tiling{.floor_extent = floor_extent_of(layout)};
  if (layout.floors == 1) return tiling.floor_extent;
  arrange_floors(tiling, layout.floors);
  return tiling.extent;
}

Tiling make_tiling(const GridLayout& layout) {
  checked_table_cells(layout);
  Tiling floor = make_floor(layout);
  floor.extent = floor.floor_extent;
  floor.first_stair = static_cast<std::uint32_t>(floor.edges.size());
  for (std::uint32_t split = 0; split < layout.splits; ++split) floor = split_tiling(floor);
  if (layout.floors == 1) return floor;
  return stack_floors(floor, layout.floors);
}

std::shared_ptr<const Tiling> tiling_of(const Grid& grid) {
  if (grid.is_lattice()) return std::make_shared<const Tiling>(make_tiling(grid.layout()));
  return {std::make_shared<const Grid>(grid), &own_tiling(grid)};
}

}  // namespace mizmaze
