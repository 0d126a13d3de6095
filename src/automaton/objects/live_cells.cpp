#include "automaton/objects/live_cells.hpp"

#include <algorithm>
#include <bit>

#include <array>
#include "base/disjoint_sets.hpp"

namespace mizmaze {

void CellBox::include(const CellBox& other) {
  *this = {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
           std::max(bottom, other.bottom)};
}

CellBox box_of(std::span<const LiveCell> cells) {
  const auto [left, right] = std::ranges::minmax(cells, {}, &LiveCell::x);
  return {left.x, cells.front().y, right.x, cells.back().y};
}

LiveCells moved(LiveCells cells, std::int32_t dx, std::int32_t dy) {
  for (LiveCell& cell : cells) cell = {cell.y + dy, cell.x + dx};
  return cells;
}

LiveCells live_cells_of(const BitPlane& bits) {
  LiveCells cells;
  for (std::uint32_t y = 0; y < bits.height(); ++y) {
    std::int32_t left = 0;
    for (BitPlane::Word word : bits.row(y)) {
      for (; word != 0; word &= word - 1)
        cells.push_back({static_cast<std::int32_t>(y), left + std::countr_zero(word)});
      left += BitPlane::kWordBits;
    }
  }
  return cells;
}

BitPlane bits_of(const LiveCells& cells) {
  if (cells.empty()) return BitPlane({1, 1});
  const CellBox box = box_of(cells);
  BitPlane bits(
      {static_cast<std::uint32_t>(box.width()), static_cast<std::uint32_t>(box.height())});
  for (const auto [y, x] : cells) bits.set(x - box.left, y - box.top);
  return bits;
}

std::vector<LiveCells> clusters_of(const LiveCells& cells) {
  constexpr std::int32_t kReach = 2;
  const auto count = static_cast<std::uint32_t>(cells.size());
  DisjointSets sets(count);
  // For the cell's own row and those above it, the first cell that is not too far to its left.
  std::array<std::uint32_t, kReach + 1> firsts{};
  for (std::uint32_t cell = 0; cell < count; ++cell) {
    const auto [y, x] = cells[cell];
    for (std::int32_t up = 0; up <= kReach; ++up) {
      std::uint32_t& first = firsts[up];
      while (cells[first] < LiveCell{y - up, x - kReach}) ++first;
      for (std::uint32_t other = first;
           other < cell && cells[other] <= LiveCell{y - up, x + kReach}; ++other)
        sets.join(cell, other);
    }
  }
  std::vector<LiveCells> clusters;
  std::vector<std::uint32_t> places(count, count);
  for (std::uint32_t cell = 0; cell < count; ++cell) {
    std::uint32_t& place = places[sets.find(cell)];
    if (place == count) {
      place = static_cast<std::uint32_t>(clusters.size());
      clusters.emplace_back();
    }
    clusters[place].push_back(cells[cell]);
  }
  return clusters;
}

}  // namespace mizmaze
