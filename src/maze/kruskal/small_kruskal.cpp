// One Borůvka round in SIMD, as in a tile, opens seven in ten of the passages. Only the edges that
// it leaves undecided are sorted. The cells lie in one run, so a vector may span several rows.

#include "maze/kruskal/small_kruskal.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "base/simd.hpp"
#include "maze/kruskal/small_scratch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "maze/kruskal/small_kruskal.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "base/compress-inl.hpp"
#include "base/noise-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mizmaze::HWY_NAMESPACE {
namespace {

using Scratch = SmallKruskalScratch;

constexpr hn::ScalableTag<Cost> kCosts;
constexpr hn::RebindToUnsigned<decltype(kCosts)> kWords;
constexpr hn::Rebind<std::uint8_t, decltype(kCosts)> kBytes;
constexpr auto kLanes = static_cast<std::int32_t>(hn::MaxLanes(kCosts));

struct Layout {
  std::int32_t width;
  std::int32_t cells;
};

void hash_side(Cost* costs, Layout layout, Seed seed, std::uint32_t side) {
  std::uint64_t row = side;
  for (std::int32_t first = 0; first < layout.cells; first += layout.width, row += 2) {
    const std::uint64_t key = row_key(seed, row);
    for (std::int32_t x = 0; x < layout.width; x += kLanes) {
      const auto cost = hn::Or(noise_lanes(kWords, key, x), hn::Set(kWords, kCostBias));
      hn::StoreU(hn::BitCast(kCosts, cost), kCosts, costs + first + x);
    }
  }
}

void hash_costs(Scratch& scratch, Layout layout, Seed seed) {
  Cost* const east = scratch.east.cells();
  Cost* const south = scratch.south.cells();
  hash_side(east, layout, seed, kEastEdge);
  hash_side(south, layout, seed, kSouthEdge);
  for (std::int32_t last = layout.width - 1; last < layout.cells; last += layout.width)
    east[last] = kNoEdge;
  std::fill_n(east + layout.cells, layout.width + kLanes, kNoEdge);
  std::fill_n(south + layout.cells - layout.width, 2 * layout.width + kLanes, kNoEdge);
}

/// Sets `step` to what leads from each cell across its lightest edge; past the last cell, to 0.
void choose_lightest_edges(Scratch& scratch, Layout layout) {
  for (std::int32_t cell = 0; cell < layout.cells + layout.width; cell += kLanes) {
    const Cost* const east = scratch.east.cells() + cell;
    const Cost* const south = scratch.south.cells() + cell;
    auto lightest = hn::Set(kCosts, kNoEdge);
    auto step = hn::Zero(kCosts);
    // In the order of the edges' ids, so that a tie keeps the lower one.
    const auto consider = [&](const Cost* costs, std::int32_t way) HWY_ATTR {
      const auto cost = hn::LoadU(kCosts, costs);
      step = hn::IfThenElse(hn::Lt(cost, lightest), hn::Set(kCosts, way), step);
      lightest = hn::Min(lightest, cost);
    };
    consider(south - layout.width, -layout.width);
    consider(east - 1, -1);
    consider(east, 1);
    consider(south, layout.width);
    hn::StoreU(step, kCosts, scratch.step.cells() + cell);
  }
}

HWY_INLINE auto heaviest(const Cost* a, const Cost* b, const Cost* c) {
  return hn::Max(hn::Max(hn::LoadU(kCosts, a), hn::LoadU(kCosts, b)), hn::LoadU(kCosts, c));
}

/// Opens the chosen edges on one side of the cells, and lists the others unless they are the
/// heaviest of a unit square. Of two cells that chose each other, the first becomes a root.
template <std::uint32_t kSide>
HWY_INLINE std::size_t sort_out_side(Scratch& scratch, Layout layout, std::size_t listed) {
  const std::int32_t far_end = kSide == kEastEdge ? 1 : layout.width;
  const std::int32_t beside = kSide == kEastEdge ? layout.width : 1;
  for (std::int32_t cell = 0; cell < layout.cells; cell += kLanes) {
    const Cost* along = (kSide == kEastEdge ? scratch.east : scratch.south).cells() + cell;
    const Cost* across = (kSide == kEastEdge ? scratch.south : scratch.east).cells() + cell;
    const auto own = hn::Iota(kCosts, cell);
    const auto step = hn::LoadU(kCosts, scratch.step.cells() + cell);
    const auto leads_there = hn::Eq(step, hn::Set(kCosts, far_end));
    const auto leads_back =
        hn::Eq(hn::LoadU(kCosts, scratch.step.cells() + cell + far_end), hn::Set(kCosts, -far_end));
    const auto is_open = hn::Or(leads_there, leads_back);
    hn::StoreU(hn::DemoteTo(kBytes, hn::IfThenElseZero(is_open, hn::Set(kCosts, 1))), kBytes,
               &scratch.is_open[kSide][cell]);
    const auto parent =
        kSide == kEastEdge ? hn::Add(own, step) : hn::LoadU(kCosts, &scratch.parent[cell]);
    hn::StoreU(hn::IfThenElse(hn::And(leads_there, leads_back), own, parent), kCosts,
               &scratch.parent[cell]);

    const auto cost = hn::LoadU(kCosts, along);
    const auto square_after = heaviest(along + beside, across, across + far_end);
    const auto square_before = heaviest(along - beside, across - beside, across - beside + far_end);
    const auto is_decided = hn::Or(is_open, hn::Gt(cost, hn::Min(square_before, square_after)));
    const auto is_left = hn::AndNot(is_decided, hn::Lt(cost, hn::Set(kCosts, kNoEdge)));
    const Compressor left(kWords, hn::RebindMask(kWords, is_left));
    const auto edge = hn::Add(hn::Add(own, own), hn::Set(kCosts, kSide));
    left.store(hn::BitCast(kWords, cost), &scratch.listed_costs[listed]);
    left.store(hn::BitCast(kWords, edge), &scratch.listed_edges[listed]);
    listed += left.count();
  }
  return listed;
}

/// Trees are shallow: after four steps without a test the loop seldom runs.
HWY_INLINE std::uint32_t root_of(const Scratch& scratch, std::uint32_t cell) {
  const auto& parent = scratch.parent;
  std::int32_t root = parent[parent[parent[parent[cell]]]];
  while (HWY_UNLIKELY(parent[root] != root)) root = parent[root];
  return root;
}

void open_in_order(Scratch& scratch, Layout layout, std::size_t listed) {
  scratch.edges.resize(listed);
  for (std::size_t i = 0; i < listed; ++i) {
    const std::uint32_t edge = scratch.listed_edges[i];
    const std::uint32_t far_cell = edge / 2 + 1 + edge % 2 * (layout.width - 1);
    scratch.edges[i] = {edge_rank(scratch.listed_costs[i] - kCostBias, edge),
                        root_of(scratch, edge / 2), root_of(scratch, far_cell)};
  }
  sort_by_rank(scratch.edges, scratch.sorted, scratch.counts);
  scratch.sets.reset(layout.cells);
  for (const RankedEdge& edge : scratch.sorted) {
    const auto id = static_cast<std::uint32_t>(ranked_edge(edge.rank));
    scratch.is_open[id % 2][id / 2] = scratch.sets.join(edge.a, edge.b) ? 1 : 0;
  }
}

}  // namespace

void carve_small_kernel(Scratch& scratch, Size size, Seed seed) {
  const Layout layout{static_cast<std::int32_t>(size.width),
                      static_cast<std::int32_t>(size.area())};
  hash_costs(scratch, layout, seed);
  choose_lightest_edges(scratch, layout);
  const std::size_t listed = sort_out_side<kEastEdge>(scratch, layout, 0);
  open_in_order(scratch, layout, sort_out_side<kSouthEdge>(scratch, layout, listed));
}

}  // namespace mizmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mizmaze {

SmallKruskal::SmallKruskal() : scratch_(std::make_unique<SmallKruskalScratch>()) {}

SmallKruskal::~SmallKruskal() = default;

void SmallKruskal::carve(Size size, Seed seed, std::span<char> connections) {
  MIZMAZE_KERNEL(carve_small_kernel)(*scratch_, size, seed);
  const auto cells = static_cast<std::size_t>(size.area());
  std::memcpy(connections.data(), scratch_->is_open[kSouthEdge].data(), cells);
  std::memcpy(&connections[cells], scratch_->is_open[kEastEdge].data(), cells);
}

}  // namespace mizmaze
#endif
