#include "maze/circuits/path_cells.hpp"

#include <algorithm>

#include "draw/polyline.hpp"
#include "grid/topology.hpp"
#include "maze/ends.hpp"

namespace mizmaze {
namespace {

/// Moves the corners to the middle of the smallest size that holds them.
Size center_in_size(std::vector<Position>& corners) {
  const auto [left, right] = std::ranges::minmax(corners, {}, &Position::x);
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Position::y);
  const auto units = [](std::int64_t length) {
    return static_cast<std::uint32_t>((length + kPolygonUnit - 1) / kPolygonUnit);
  };
  const Size size{units(right.x - left.x), units(bottom.y - top.y)};
  for (Position& corner : corners) {
    corner.x += (size.width * kPolygonUnit - left.x - right.x) / 2;
    corner.y += (size.height * kPolygonUnit - top.y - bottom.y) / 2;
  }
  return size;
}

}  // namespace

CellId PathCells::add(std::vector<Point> corners) {
  if (signed_area(corners) < 0) std::reverse(corners.begin() + 1, corners.end());
  std::vector<std::uint32_t> ring;
  for (const Point point : corners) {
    const Position place = in_polygon_units(point);
    const auto [entry, is_new] = corner_at_.try_emplace(
        {place.x, place.y}, static_cast<std::uint32_t>(polygons_.corners.size()));
    if (is_new) polygons_.corners.push_back(place);
    if (ring.empty() || ring.back() != entry->second) ring.push_back(entry->second);
  }
  if (ring.back() == ring.front()) ring.pop_back();
  polygons_.add_cell(ring);
  return polygons_.cell_count() - 1;
}

Groundwork PathCells::finish(CellId start, CellId goal) && {
  const Size size = center_in_size(polygons_.corners);
  BitPlane presence({polygons_.cell_count(), 1});
  presence.invert();
  for (const CellId stone : stones_) presence.set(stone, 0, false);
  const Grid grid =
      with_presence(grid_of_polygons({GridKind::Circuits, size}, std::move(polygons_)), presence);
  for (auto& [a, b] : passages_) {
    if (a > b) std::swap(a, b);
  }
  std::ranges::sort(passages_);
  Maze path(grid);
  for_each_edge(grid, [&](EdgeId edge, CellId a, CellId b) {
    path.set_open(edge, std::ranges::binary_search(passages_, std::pair(a, b)));
  });
  return {grid, std::move(path), ends_from_below(grid, start, goal)};
}

}  // namespace mizmaze
