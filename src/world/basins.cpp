#include "world/basins.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "grid/topology.hpp"

namespace mizmaze {

Basins::Block& Basins::find_block(Position block) {
  const std::uint64_t key =
      (static_cast<std::uint64_t>(block.y) << 32) | static_cast<std::uint32_t>(block.x);
  std::unique_ptr<Block>& cells = blocks_[key];
  if (!cells) {
    cells = std::make_unique<Block>();
    const std::uint64_t root = derive_seed(seed_, Purpose::WorldRoots, key) % cells->size();
    cells->at(root).basin = static_cast<std::uint32_t>(blocks_.size());
  }
  return *cells;
}

Basins::Cell& Basins::at(Position position) {
  const Position block{position.x >> kBlockBits, position.y >> kBlockBits};
  auto& [cached, cells] = recent_[(block.y & 7) * 8 + (block.x & 7)];
  if (cells == nullptr || cached != block) {
    cached = block;
    cells = &find_block(block);
  }
  return (*cells)[(position.y & (kBlockSide - 1)) * kBlockSide + (position.x & (kBlockSide - 1))];
}

std::uint64_t Basins::rank(Position position, unsigned side) const {
  const Position owner = side == North || side == West ? neighbor(position, side) : position;
  const auto row = static_cast<std::uint64_t>(
      2 * owner.y + (side == East || side == West ? kEastEdge : kSouthEdge));
  const auto x = static_cast<std::uint32_t>(owner.x);
  // Ties go by the low bits of the position, which tell apart all edges that one search can see.
  return (std::uint64_t{noise(row_key(seed_, row), x)} << 32) | ((row & 0xffff) << 16) |
         (x & 0xffff);
}

void Basins::open(Position position, unsigned side) {
  at(position).open |= static_cast<std::uint8_t>(1 << side);
  at(neighbor(position, side)).open |= static_cast<std::uint8_t>(1 << (side ^ 2));
}

Basins::Cell& Basins::settle(Position position) {
  Cell& cell = at(position);
  if (cell.basin == 0) invade_from(position);
  return cell;
}

void Basins::invade_from(Position start) {
  heap_.clear();
  invaded_.clear();
  Position position = start;
  while (at(position).basin == 0) {
    invaded_.push_back(&at(position));
    invaded_.back()->is_invaded = true;
    for (const Side side : {North, East, South, West}) {
      if (at(neighbor(position, side)).is_invaded) continue;
      heap_.push_back({rank(position, side), static_cast<std::int32_t>(position.x),
                       static_cast<std::int32_t>(position.y), side});
      std::push_heap(heap_.begin(), heap_.end());
    }
    while (at(position).is_invaded) {
      std::pop_heap(heap_.begin(), heap_.end());
      const Candidate lightest = heap_.back();
      heap_.pop_back();
      position = neighbor({lightest.x, lightest.y}, lightest.side);
      if (!at(position).is_invaded) open({lightest.x, lightest.y}, lightest.side);
    }
  }
  const std::uint32_t basin = at(position).basin;
  for (Cell* cell : invaded_) {
    cell->basin = basin;
    cell->is_invaded = false;
  }
}

}  // namespace mizmaze
