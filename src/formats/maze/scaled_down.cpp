// In a scaled-up maze, every change between wall and floor lies on one of two sets of evenly spaced
// lines: where a wall's stripe starts, and where it ends.

#include <algorithm>

#include "formats/maze/block_map.hpp"
#include "grid/window.hpp"

namespace mizmaze {
namespace {

/// The columns, or the rows, that differ from the one before.
struct Changes {
  std::vector<std::uint32_t> at;
  std::uint32_t length = 0;
};

Changes column_changes(const BitPlane& walls) {
  BitPlane changed({walls.width(), 1});
  for (std::uint32_t y = 0; y < walls.height(); ++y) {
    BitPlane::Word carry = 0;
    for (std::size_t i = 0; i < walls.words_per_row(); ++i) {
      const BitPlane::Word word = walls.row(y)[i];
      changed.row(0)[i] |= word ^ ((word << 1) | carry);
      carry = word >> (BitPlane::kWordBits - 1);
    }
  }
  Changes changes{.length = walls.width()};
  for (std::uint32_t x = 1; x < walls.width(); ++x) {
    if (changed.get(x, 0)) changes.at.push_back(x);
  }
  return changes;
}

Changes row_changes(const BitPlane& walls) {
  Changes changes{.length = walls.height()};
  for (std::uint32_t y = 1; y < walls.height(); ++y) {
    if (!std::ranges::equal(walls.row(y), walls.row(y - 1))) changes.at.push_back(y);
  }
  return changes;
}

/// The first pixel of each block along one axis; empty if the stripes are not even.
std::vector<std::uint32_t> block_starts(const Changes& changes) {
  if (changes.at.empty()) return {};
  const std::uint32_t wall = changes.at.front();
  const std::uint32_t span = changes.length - wall;
  for (std::uint32_t stripes = 1; span / stripes > wall; ++stripes) {
    const std::uint32_t pitch = span / stripes;
    const auto is_on_a_line = [&](std::uint32_t at) {
      return at % pitch == 0 || at % pitch == wall;
    };
    if (span % stripes != 0 || !std::ranges::all_of(changes.at, is_on_a_line)) continue;
    std::vector<std::uint32_t> starts{0};
    for (std::uint32_t at = pitch; at < changes.length; at += pitch)
      starts.insert(starts.end(), {at - pitch + wall, at});
    return starts;
  }
  return {};
}

std::uint32_t block_at(const std::vector<std::uint32_t>& starts, std::int64_t pixel) {
  const auto after = std::ranges::upper_bound(starts, std::max<std::int64_t>(pixel, 0));
  return static_cast<std::uint32_t>(after - starts.begin() - 1);
}

}  // namespace

std::optional<BlockMap> scaled_down(const BlockMap& map) {
  const Cells whole(map.walls);
  const Bounds bounds = find_bounds(whole);
  if (bounds.size.area() == 0) return std::nullopt;
  const Cells cropped = copy_window(whole, bounds);
  const BitPlane& walls = cropped.planes().front();
  const std::vector<std::uint32_t> columns = block_starts(column_changes(walls));
  const std::vector<std::uint32_t> rows = block_starts(row_changes(walls));
  if (columns.empty() || rows.empty()) return std::nullopt;

  BlockMap blocks{BitPlane(
      {static_cast<std::uint32_t>(columns.size()), static_cast<std::uint32_t>(rows.size())})};
  for (std::uint32_t y = 0; y < rows.size(); ++y) {
    for (std::uint32_t x = 0; x < columns.size(); ++x)
      blocks.walls.set(x, y, walls.get(columns[x], rows[y]));
  }
  if (!is_block_form(blocks.walls)) return std::nullopt;
  const auto scale_down = [&](CellPosition mark) {
    return CellPosition{block_at(columns, mark.x - bounds.corner.x),
                        block_at(rows, mark.y - bounds.corner.y)};
  };
  if (map.start) blocks.start = scale_down(*map.start);
  for (const CellPosition goal : map.goals) blocks.goals.push_back(scale_down(goal));
  return blocks;
}

}  // namespace mizmaze
