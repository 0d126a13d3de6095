#include <algorithm>
#include <bit>
#include <limits>

#include "maze/kruskal/tile_scratch.hpp"

namespace mizmaze {
namespace {

/// Of the edges that join the same two terminals, only the lightest can open. A small hash table of
/// minima finds nearly all the others, and the next merge drops those that a collision hides.
class LightestOfPairs {
 public:
  LightestOfPairs() { lightest_.fill(std::numeric_limits<std::uint64_t>::max()); }

  void add(std::uint32_t cost, std::uint32_t ends) {
    const std::uint32_t pair = unordered(ends);
    std::uint64_t& entry = lightest_[slot(pair)];
    entry = std::min(entry, (std::uint64_t{cost} << 32) | pair);
  }

  bool has_lighter_twin(std::uint32_t cost, std::uint32_t ends) const {
    const std::uint32_t pair = unordered(ends);
    // With the pair in the high half, one comparison tests for the same pair and a lower cost.
    return std::rotl(lightest_[slot(pair)], 32) - (std::uint64_t{pair} << 32) < cost;
  }

 private:
  static constexpr int kSlotBits = 12;

  static std::uint32_t unordered(std::uint32_t ends) { return std::min(ends, std::rotl(ends, 16)); }
  static std::size_t slot(std::uint32_t pair) { return (pair * kNoiseStride) >> (32 - kSlotBits); }

  std::array<std::uint64_t, std::size_t{1} << kSlotBits> lightest_;
};

void drop_heavier_twins(TileEdgeList& list) {
  LightestOfPairs pairs;
  for (std::size_t i = 0; i < list.size; ++i) pairs.add(list.cost[i], list.ends[i]);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < list.size; ++i) {
    const bool keep = !pairs.has_lighter_twin(list.cost[i], list.ends[i]);
    list.cost[kept] = list.cost[i];
    list.edge[kept] = list.edge[i];
    list.ends[kept] = list.ends[i];
    kept += keep ? 1 : 0;
  }
  list.size = kept;
}

void append_links(const TileScratch& scratch, const Grid& grid, const CellBlock& tile,
                  std::vector<Link>& links) {
  const TileEdgeList& list = scratch.between_terminals;
  for (std::size_t i = 0; i < list.size; ++i) {
    const std::uint32_t cell = list.edge[i] / 2;
    const EdgeId x = tile.corner.x + cell % kTileSide;
    const EdgeId y = tile.corner.y + cell / kTileSide;
    const EdgeId edge = 2 * (y * grid.width() + x) + list.edge[i] % 2;
    links.push_back({edge_rank(list.cost[i] - kCostBias, edge),
                     scratch.terminal_position[list.ends[i] & 0xffff],
                     scratch.terminal_position[list.ends[i] >> 16]});
  }
}

void copy_passages(const TileScratch& scratch, const CellBlock& tile, BitPlane& passages) {
  const std::size_t first_word = tile.corner.x / BitPlane::kWordBits;
  for (std::uint32_t row = 0; row < 2 * tile.size.height; ++row) {
    std::copy_n(&scratch.opened[row * kTileRowWords], BitPlane::words_for(tile.size.width),
                &passages.row(2 * tile.corner.y + row)[first_word]);
  }
}

}  // namespace

TileSolver::TileSolver() : scratch_(std::make_unique_for_overwrite<TileScratch>()) {}

TileSolver::~TileSolver() = default;

void TileSolver::solve(Maze& maze, const KruskalEdges& edges, const CellBlock& tile,
                       std::vector<Link>& links) {
  contract_cells(*scratch_, maze.grid(), edges, tile);
  contract_components(*scratch_);
  drop_heavier_twins(scratch_->between_terminals);
  append_links(*scratch_, maze.grid(), tile, links);
  copy_passages(*scratch_, tile, maze.passages());
}

}  // namespace mizmaze
