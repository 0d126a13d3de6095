#include "analysis/cave_floor.hpp"

#include "base/limits.hpp"
#include "grid/topology.hpp"

namespace mizmaze {

std::uint32_t row_on_map(const Cave& cave, std::int64_t x, std::int64_t y) {
  const auto [width, height] = cave.walls.size();
  const std::uint32_t row = on_map(y, height, joins_top_and_bottom(cave.wrap));
  const bool is_flipped = is_twisted(cave.wrap) && (x - on_map(x, width, true)) / width % 2 != 0;
  return is_flipped ? height - 1 - row : row;
}

std::optional<CellId> CaveFloor::at(std::int64_t x, std::int64_t y) const {
  const auto [width, height] = cave_.walls.size();
  if ((x < 0 || x >= width) && !joins_left_and_right(cave_.wrap)) return std::nullopt;
  if ((y < 0 || y >= height) && !joins_top_and_bottom(cave_.wrap)) return std::nullopt;
  const std::uint32_t column = on_map(x, width, true);
  const std::uint32_t row = row_on_map(cave_, x, y);
  if (cave_.walls.get(column, row)) return std::nullopt;
  return row * width + column;
}

bool CaveFloor::has_room(CellId cell) const {
  const std::int64_t x = cell % cave_.walls.width();
  const std::int64_t y = cell / cave_.walls.width();
  for (const int down : {-1, 0, 1}) {
    if (!at(x - 1, y + down) || !at(x, y + down) || !at(x + 1, y + down)) return false;
  }
  return true;
}

Graph CaveFloor::graph() const {
  limits::check_cells(cave_.walls.size().area(), limits::kAnalyzedCells, "a cave to analyze");
  BitPlane floor = cave_.walls;
  floor.invert();
  const auto [width, height] = floor.size();
  BitPlane edges({width, 2 * height});
  for (std::uint32_t y = 0; y < height; ++y) {
    const auto row = floor.row(y);
    const auto below = floor.row((y + 1) % height);
    const bool has_below = y + 1 < height || joins_top_and_bottom(cave_.wrap);
    for (std::size_t i = 0; i < row.size(); ++i) {
      const BitPlane::Word carry = i + 1 < row.size() ? row[i + 1] << (BitPlane::kWordBits - 1) : 0;
      edges.row(2 * y + kEastEdge)[i] = row[i] & ((row[i] >> 1) | carry);
      edges.row(2 * y + kSouthEdge)[i] = has_below ? row[i] & below[i] : 0;
    }
    edges.set(width - 1, 2 * y + kEastEdge, floor.get(width - 1, y) && at(width, y));
  }
  return Graph(edges, &floor, is_twisted(cave_.wrap));
}

}  // namespace mizmaze
