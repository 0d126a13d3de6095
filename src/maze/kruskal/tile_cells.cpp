// The first Borůvka round of a tile needs no list of edges, so it runs in SIMD on rows of cells.
// Each cell that is not a terminal opens the lightest of its four edges, and each unit square
// closes its heaviest. That leaves about 0.28 components and 0.58 undecided edges for each cell.

#include <bit>

#include "base/simd.hpp"
#include "maze/kruskal/tile_scratch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "maze/kruskal/tile_cells.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "base/compress-inl.hpp"
#include "base/noise-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mizmaze::HWY_NAMESPACE {
namespace {

constexpr hn::ScalableTag<Cost> kCosts;
constexpr hn::RebindToUnsigned<decltype(kCosts)> kWords;
constexpr hn::Rebind<std::int16_t, decltype(kCosts)> kHalves;
constexpr hn::ScalableTag<std::int16_t> kLabels;
constexpr auto kCostLanes = static_cast<std::uint32_t>(hn::MaxLanes(kCosts));
constexpr auto kLabelLanes = static_cast<std::uint32_t>(hn::MaxLanes(kLabels));
constexpr std::ptrdiff_t kRow = TileField<Cost>::kStride;

/// The neighbor that a cell has hooked onto.
enum Choice : std::int16_t { Stay, GoNorth, GoWest, GoEast, GoSouth };
constexpr std::int16_t kUnlabeled = -1;

HWY_INLINE auto columns_before(std::uint32_t limit, std::uint32_t x) {
  return hn::Lt(hn::Iota(kCosts, 0), hn::Set(kCosts, static_cast<Cost>(limit - x)));
}

void hash_row(Cost* costs, std::uint64_t key, const CellBlock& tile, std::uint32_t edges) {
  for (std::uint32_t x = 0; x < tile.size.width; x += kCostLanes) {
    const auto weight = noise_lanes(kWords, key, tile.corner.x + x);
    const auto cost = hn::BitCast(kCosts, hn::Or(weight, hn::Set(kWords, kCostBias)));
    hn::Store(hn::IfThenElseZero(columns_before(edges, x), cost), kCosts, costs + x);
  }
}

void hash_costs(TileScratch& scratch, const Grid& grid, const KruskalEdges& edges,
                const CellBlock& tile) {
  const std::uint32_t width = tile.size.width;
  const bool ends_east =
      tile.corner.x + width == grid.width() && !joins_left_and_right(grid.wrap());
  for (std::uint32_t y = 0; y < tile.size.height; ++y) {
    const std::uint64_t grid_y = tile.corner.y + y;
    const bool ends_south = grid_y + 1 == grid.height() && !joins_top_and_bottom(grid.wrap());
    hash_row(scratch.east_cost.at(0, y), row_key(edges.seed, 2 * grid_y + kEastEdge), tile,
             ends_east ? width - 1 : width);
    hash_row(scratch.south_cost.at(0, y), row_key(edges.seed, 2 * grid_y + kSouthEdge), tile,
             ends_south ? 0 : width);
  }
}

void drop_forbidden_edges(TileScratch& scratch, const BitPlane& allowed, const CellBlock& tile) {
  for (std::uint32_t row = 0; row < 2 * tile.size.height; ++row) {
    Cost* costs = (row % 2 == kEastEdge ? scratch.east_cost : scratch.south_cost).at(0, row / 2);
    const auto words =
        allowed.row(2 * tile.corner.y + row).subspan(tile.corner.x / BitPlane::kWordBits);
    for (std::uint32_t left = 0; left < tile.size.width; left += BitPlane::kWordBits) {
      for (auto forbidden = ~words[left / BitPlane::kWordBits]; forbidden != 0;
           forbidden &= forbidden - 1) {
        costs[left + std::countr_zero(forbidden)] = kNoEdge;
      }
    }
  }
}

void choose_lightest_edges(TileScratch& scratch, Size size) {
  for (std::uint32_t y = 1; y < size.height; ++y) {
    for (std::uint32_t x = 0; x < size.width; x += kCostLanes) {
      auto lightest = hn::Set(kCosts, kNoEdge);
      auto choice = hn::Set(kCosts, Stay);
      // In the order of the edges' ids, so that a tie keeps the lower one.
      const auto consider = [&](const Cost* costs, Choice way) HWY_ATTR {
        const auto cost = hn::LoadU(kCosts, costs);
        choice = hn::IfThenElse(hn::Lt(cost, lightest), hn::Set(kCosts, way), choice);
        lightest = hn::Min(lightest, cost);
      };
      consider(scratch.south_cost.at(x, y) - kRow, GoNorth);
      consider(scratch.east_cost.at(x, y) - 1, GoWest);
      consider(scratch.east_cost.at(x, y), GoEast);
      consider(scratch.south_cost.at(x, y), GoSouth);
      choice = hn::IfThenElseZero(columns_before(size.width, x), choice);
      hn::Store(hn::DemoteTo(kHalves, choice), kHalves, scratch.choice.at(x, y));
    }
    *scratch.choice.at(0, y) = Stay;
  }
}

HWY_INLINE auto chose(const std::int16_t* choices, Choice way) {
  return hn::Eq(hn::LoadU(kLabels, choices), hn::Set(kLabels, way));
}

/// Every component without a terminal has one pair of cells that chose each other. The first of the
/// two becomes its root. Roots are numbered in raster order, which keeps later lookups local.
void open_choices_and_label_roots(TileScratch& scratch, Size size) {
  std::uint32_t next_label = scratch.terminals;
  for (std::uint32_t y = 0; y < size.height; ++y) {
    for (std::uint32_t left = 0; left < size.width; left += BitPlane::kWordBits) {
      BitPlane::Word east = 0;
      BitPlane::Word south = 0;
      BitPlane::Word roots = 0;
      for (std::uint32_t bit = 0; bit < BitPlane::kWordBits; bit += kLabelLanes) {
        const std::int16_t* choices = scratch.choice.at(left + bit, y);
        const auto to_east = chose(choices, GoEast);
        const auto from_east = chose(choices + 1, GoWest);
        const auto to_south = chose(choices, GoSouth);
        const auto from_south = chose(choices + kRow, GoNorth);
        const auto mutual = hn::Or(hn::And(to_east, from_east), hn::And(to_south, from_south));
        east |= mask_bits(kLabels, hn::Or(to_east, from_east)) << bit;
        south |= mask_bits(kLabels, hn::Or(to_south, from_south)) << bit;
        roots |= mask_bits(kLabels, mutual) << bit;
        hn::Store(hn::IfThenZeroElse(chose(choices, Stay), hn::Set(kLabels, kUnlabeled)), kLabels,
                  scratch.label.at(left + bit, y));
      }
      const std::size_t word = left / BitPlane::kWordBits;
      scratch.opened[(2 * y + kEastEdge) * kTileRowWords + word] = east;
      scratch.opened[(2 * y + kSouthEdge) * kTileRowWords + word] = south;
      for (; roots != 0; roots &= roots - 1) {
        const std::uint32_t x = left + std::countr_zero(roots);
        *scratch.choice.at(x, y) = Stay;
        *scratch.label.at(x, y) = static_cast<std::int16_t>(next_label++);
      }
    }
  }
  scratch.components = next_label;
}

void label_terminals(TileScratch& scratch, const CellBlock& tile) {
  std::int16_t next_label = 0;
  const auto label = [&](std::uint32_t x, std::uint32_t y) {
    scratch.terminal_position[next_label] = {tile.corner.x + x, tile.corner.y + y};
    *scratch.label.at(x, y) = next_label++;
  };
  for (std::uint32_t x = 0; x <= tile.size.width; ++x) {
    label(x, 0);
    label(x, tile.size.height);
  }
  for (std::uint32_t y = 1; y < tile.size.height; ++y) {
    label(0, y);
    label(tile.size.width, y);
  }
}

/// Gives each cell the label of the neighbor that it chose. Walking down or up a strip of columns
/// carries a label along a whole vertical run at once. Returns whether any cell is still unlabeled.
template <bool kDownward>
bool spread_labels(TileScratch& scratch, Size size) {
  constexpr std::ptrdiff_t kAhead = kDownward ? kRow : -kRow;
  auto lowest = hn::Zero(kLabels);
  for (std::uint32_t x = 0; x < size.width; x += kLabelLanes) {
    const std::uint32_t outline_y = kDownward ? 0 : size.height;
    const std::int16_t* choices = scratch.choice.at(x, outline_y);
    std::int16_t* labels = scratch.label.at(x, outline_y);
    auto behind = hn::Load(kLabels, labels);
    for (std::uint32_t rows = 1; rows < size.height; ++rows) {
      choices += kAhead;
      labels += kAhead;
      auto label = hn::Load(kLabels, labels);
      label = hn::IfThenElse(chose(choices, GoWest), hn::LoadU(kLabels, labels - 1), label);
      label = hn::IfThenElse(chose(choices, GoEast), hn::LoadU(kLabels, labels + 1), label);
      label = hn::IfThenElse(chose(choices, kDownward ? GoSouth : GoNorth),
                             hn::Load(kLabels, labels + kAhead), label);
      behind = hn::IfThenElse(chose(choices, kDownward ? GoNorth : GoSouth), behind, label);
      hn::Store(behind, kLabels, labels);
      lowest = hn::Min(lowest, behind);
    }
  }
  return !hn::AllFalse(kLabels, hn::Eq(lowest, hn::Set(kLabels, kUnlabeled)));
}

HWY_INLINE auto heaviest(const Cost* a, const Cost* b, const Cost* c) {
  return hn::Max(hn::Max(hn::LoadU(kCosts, a), hn::LoadU(kCosts, b)), hn::LoadU(kCosts, c));
}

/// Lists the edges on one side of a row's cells that join two components, unless they are the
/// heaviest of a unit square. `along` holds edges of that side, and `across` the others.
template <std::uint32_t kSide>
HWY_INLINE void list_row(TileScratch& scratch, std::uint32_t width, std::uint32_t y) {
  constexpr std::ptrdiff_t kFarEnd = kSide == kEastEdge ? 1 : kRow;
  constexpr std::ptrdiff_t kBeside = kSide == kEastEdge ? kRow : 1;
  TileEdgeList& list = scratch.undecided;
  std::size_t size = list.size;
  for (std::uint32_t x = 0; x < width; x += kCostLanes) {
    const Cost* along = (kSide == kEastEdge ? scratch.east_cost : scratch.south_cost).at(x, y);
    const Cost* across = (kSide == kEastEdge ? scratch.south_cost : scratch.east_cost).at(x, y);
    const auto cost = hn::Load(kCosts, along);
    const auto square_after = heaviest(along + kBeside, across, across + kFarEnd);
    const auto square_before =
        heaviest(along - kBeside, across - kBeside, across - kBeside + kFarEnd);
    const auto a = hn::PromoteTo(kCosts, hn::LoadU(kHalves, scratch.label.at(x, y)));
    const auto b = hn::PromoteTo(kCosts, hn::LoadU(kHalves, scratch.label.at(x, y) + kFarEnd));
    const auto decided = hn::Or(hn::Eq(a, b), hn::Gt(cost, hn::Min(square_before, square_after)));
    const auto keep =
        hn::RebindMask(kWords, hn::AndNot(decided, hn::Lt(cost, hn::Set(kCosts, kNoEdge))));

    const auto edge = hn::Add(hn::ShiftLeft<1>(hn::Iota(kWords, 0)),
                              hn::Set(kWords, 2 * (y * kTileSide + x) + kSide));
    const auto ends = hn::BitCast(kWords, hn::Or(a, hn::ShiftLeft<16>(b)));
    const Compressor kept(kWords, keep);
    kept.store(hn::BitCast(kWords, cost), &list.cost[size]);
    kept.store(edge, &list.edge[size]);
    kept.store(ends, &list.ends[size]);
    size += kept.count();
  }
  list.size = size;
}

}  // namespace

void contract_cells_kernel(TileScratch& scratch, const Grid& grid, const KruskalEdges& edges,
                           const CellBlock& tile) {
  const Size size = tile.size;
  if (scratch.cleared_for != size) {
    scratch.east_cost.clear();
    scratch.south_cost.clear();
    scratch.choice.clear();
    scratch.label.clear();
    scratch.opened_later.fill(0);
    scratch.cleared_for = size;
  }
  scratch.terminals = 2 * (size.width + size.height);

  hash_costs(scratch, grid, edges, tile);
  if (edges.allowed != nullptr) drop_forbidden_edges(scratch, *edges.allowed, tile);
  choose_lightest_edges(scratch, size);
  open_choices_and_label_roots(scratch, size);
  label_terminals(scratch, tile);
  while (spread_labels<true>(scratch, size) && spread_labels<false>(scratch, size)) {
  }

  scratch.undecided.size = 0;
  for (std::uint32_t y = 0; y < size.height; ++y) {
    list_row<kEastEdge>(scratch, size.width, y);
    list_row<kSouthEdge>(scratch, size.width, y);
  }
}

}  // namespace mizmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mizmaze {

void contract_cells(TileScratch& scratch, const Grid& grid, const KruskalEdges& edges,
                    const CellBlock& tile) {
  MIZMAZE_KERNEL(contract_cells_kernel)(scratch, grid, edges, tile);
}

}  // namespace mizmaze
#endif
