#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "maze/kruskal/block.hpp"

// The memory in which a tile is solved; it fits a core's second-level cache.

namespace mizmaze {

/// The most 16-bit lanes in a vector.
inline constexpr std::uint32_t kTilePadding = 32;

/// A value for each cell and terminal of a tile. Rows are aligned, and a cell's four neighbors can
/// always be read, so that shifted loads need no edge cases.
template <typename T>
class TileField {
 public:
  static constexpr std::ptrdiff_t kStride = kTileSide + kTilePadding;

  T* at(std::uint32_t x, std::uint32_t y) { return &values_[(y + 1) * kStride + kTilePadding + x]; }
  void clear() { values_.fill(0); }

 private:
  alignas(64) std::array<T, (kTileSide + 4) * kStride> values_;
};

/// An edge's weight with the sign bit set. Costs then order alike as signed and as unsigned
/// numbers, and as a signed number 0 is heavier than any of them.
using Cost = std::int32_t;
inline constexpr Cost kNoEdge = 0;
inline constexpr std::uint32_t kCostBias = kNoiseRange;

/// A tile's edges are numbered `2 * (y * kTileSide + x) + side`, which orders them as the grid
/// does.
inline constexpr std::size_t kTileEdges = 2 * std::size_t{kTileSide} * kTileSide;
/// Terminals come first, and every other component has at least two cells.
inline constexpr std::size_t kTileTerminals = 4 * std::size_t{kTileSide};
inline constexpr std::size_t kTileComponents = kTileTerminals + kTileEdges / 4 + kTilePadding;

/// How many labels may be read from any component's on.
inline constexpr std::uint32_t kLabelWindow = 256;

/// From the top bit down: 001, an edge's weight, its number, and its two components XORed. These
/// bits order alike as an integer and as a double, and only doubles have a one-step minimum on x86.
using EdgeKey = double;

/// Undecided edges, in columns so that vectors can filter them.
struct TileEdgeList {
  using Column = std::array<std::uint32_t, kTileEdges + kTilePadding>;
  alignas(64) Column cost;
  alignas(64) Column edge;
  /// The two components, in the low and the high 16 bits.
  alignas(64) Column ends;
  std::size_t size;
};

struct TileScratch {
  /// The size that the fields' padding is clear for.
  Size cleared_for;

  TileField<Cost> east_cost;
  TileField<Cost> south_cost;
  TileField<std::int16_t> choice;
  TileField<std::int16_t> label;

  std::uint32_t terminals;
  std::uint32_t components;
  std::array<CellPosition, kTileTerminals> terminal_position;
  /// Each undecided edge's `EdgeKey`, as its low and its high half.
  alignas(64) std::array<std::uint32_t, 2 * (kTileEdges + kTilePadding)> keys;
  std::array<EdgeKey, kTileComponents> lightest;
  std::array<std::uint16_t, kTileComponents> parent;
  std::array<std::uint16_t, kTileComponents + kLabelWindow> new_label;

  TileEdgeList undecided;
  TileEdgeList between_terminals;
  /// For each cell, two bytes that tell whether a later round has opened its east and its south
  /// edge. Setting a bit would take several steps.
  alignas(64) std::array<std::uint16_t, kTileEdges / 2> opened_later;
  /// The passages, laid out as in `Maze::passages`.
  std::array<BitPlane::Word, kTileEdges / BitPlane::kWordBits> opened;
};

inline constexpr std::size_t kTileRowWords = kTileSide / BitPlane::kWordBits;

/// The first Borůvka round, on rows of cells: fills `opened`, the components and `undecided`.
void contract_cells(TileScratch& scratch, const Grid& grid, const KruskalEdges& edges,
                    const CellBlock& tile);

/// The other rounds, on the list of edges, until all that are left lie `between_terminals`.
void contract_components(TileScratch& scratch);

}  // namespace mizmaze
