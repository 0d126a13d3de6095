#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "grid/side.hpp"
#include "mizmaze/maze.hpp"
#include "mizmaze/seed.hpp"

// The endless maze starts as a forest. Each block of 32x32 cells has one root at a random place,
// and the forest is the minimum spanning tree under Kruskal's weights with all roots taken as one
// node. The tree of one root is its *basin*.
//
// Nothing is computed ahead. Prim's algorithm, started at any cell, opens only edges of that
// forest, and it soon runs into a root or into a cell that is settled already.

namespace mizmaze {

constexpr Position neighbor(Position cell, unsigned side) {
  return {cell.x + (side == East ? 1 : 0) - (side == West ? 1 : 0),
          cell.y + (side == South ? 1 : 0) - (side == North ? 1 : 0)};
}

class Basins {
 public:
  struct Cell {
    /// 0 until the cell is *settled*, that is, until its basin is known. The numbers mean nothing
    /// outside this object.
    std::uint32_t basin = 0;
    /// A bit for each `Side`. It is complete once the four neighbors are settled too.
    std::uint8_t open = 0;
    bool is_invaded = false;
    /// Free for the caller.
    bool is_marked = false;
  };

  explicit Basins(Seed seed) : seed_(seed) {}

  /// A cell, settled. The reference stays valid.
  Cell& settle(Position position);
  void open(Position position, unsigned side);
  /// An edge's place in the order of all edges near it.
  std::uint64_t rank(Position position, unsigned side) const;

 private:
  static constexpr int kBlockBits = 5;
  static constexpr std::int64_t kBlockSide = 1 << kBlockBits;
  using Block = std::array<Cell, kBlockSide * kBlockSide>;

  struct Candidate {
    std::uint64_t rank;
    std::int32_t x;
    std::int32_t y;
    unsigned side;

    bool operator<(const Candidate& other) const { return rank > other.rank; }
  };

  Cell& at(Position position);
  Block& find_block(Position block);
  void invade_from(Position start);

  Seed seed_;
  std::unordered_map<std::uint64_t, std::unique_ptr<Block>> blocks_;
  /// The blocks last used, by the low bits of their coordinates.
  std::array<std::pair<Position, Block*>, 64> recent_{};
  std::vector<Candidate> heap_;
  std::vector<Cell*> invaded_;
};

}  // namespace mizmaze
