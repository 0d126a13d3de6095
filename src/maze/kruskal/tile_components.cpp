// Borůvka rounds on a tile's list of edges. In each, every component without a terminal opens its
// lightest edge and hooks onto the component at the far end; then the list is relabeled and
// filtered. The data is random, so the loops avoid branches.

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>
#include <numeric>

#include "base/simd.hpp"
#include "maze/kruskal/tile_scratch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "maze/kruskal/tile_components.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "base/compress-inl.hpp"
#include "maze/kruskal/relabel-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mizmaze::HWY_NAMESPACE {
namespace {

constexpr hn::ScalableTag<std::uint32_t> kWords;
constexpr hn::RebindToSigned<decltype(kWords)> kSigned;
constexpr EdgeKey kNothing = std::numeric_limits<EdgeKey>::max();
constexpr int kKeyLabelBits = 15;
constexpr int kKeyEdgeBits = 15;
constexpr int kKeyCostShift = kKeyLabelBits + kKeyEdgeBits;
static_assert(kTileComponents <= 1 << kKeyLabelBits && kTileEdges <= 1 << kKeyEdgeBits);

void write_keys(TileScratch& scratch) {
  const TileEdgeList& list = scratch.undecided;
  for (std::size_t i = 0; i < list.size; i += hn::Lanes(kWords)) {
    const auto cost = hn::Load(kWords, &list.cost[i]);
    const auto edge = hn::Load(kWords, &list.edge[i]);
    const auto ends = hn::Load(kWords, &list.ends[i]);
    const auto both = hn::ShiftRight<16>(hn::Xor(ends, hn::ShiftLeft<16>(ends)));
    const auto low =
        hn::Or3(hn::ShiftLeft<kKeyCostShift>(cost), hn::ShiftLeft<kKeyLabelBits>(edge), both);
    hn::StoreInterleaved2(low, hn::ShiftRight<32 - kKeyCostShift>(cost), kWords,
                          &scratch.keys[2 * i]);
  }
}

void find_lightest_edges(TileScratch& scratch) {
  const TileEdgeList& list = scratch.undecided;
  std::fill_n(scratch.lightest.begin(), scratch.components, kNothing);
  const auto offer = [&](std::size_t i) {
    const std::uint32_t a = list.ends[i] & 0xffff;
    const std::uint32_t b = list.ends[i] >> 16;
    EdgeKey key = 0;
    std::memcpy(&key, &scratch.keys[2 * i], sizeof key);
    scratch.lightest[a] = std::min(scratch.lightest[a], key);
    scratch.lightest[b] = std::min(scratch.lightest[b], key);
  };
  // Neighbors in the list share components, so each would wait for the store of the one before. The
  // list is therefore read at four distant places in turn.
  constexpr std::size_t kStreams = 4;
  const std::size_t size = list.size;
  const std::size_t stream_length = size / kStreams;
  for (std::size_t i = 0; i < stream_length; ++i) {
    for (std::size_t stream = 0; stream < kStreams; ++stream) offer(stream * stream_length + i);
  }
  for (std::size_t i = kStreams * stream_length; i < size; ++i) offer(i);
}

/// Sets `parent`, and `new_label` for roots. Returns the number of components that will remain.
std::uint32_t hook_components(TileScratch& scratch) {
  const std::uint32_t components = scratch.components;
  auto* const opened = reinterpret_cast<std::uint8_t*>(scratch.opened_later.data());
  const auto key_of = [&](std::uint32_t component) {
    return std::bit_cast<std::uint64_t>(scratch.lightest[component]);
  };
  std::uint32_t next_label = scratch.terminals;
  for (std::uint32_t component = scratch.terminals; component < components; ++component) {
    const std::uint64_t key = key_of(component);
    if (HWY_UNLIKELY(key == std::bit_cast<std::uint64_t>(kNothing))) {
      scratch.parent[component] = static_cast<std::uint16_t>(component);
      continue;  // No edge in the list names it any more, so it needs no label.
    }
    opened[(key >> kKeyLabelBits) % (1 << kKeyEdgeBits)] = 1;
    const std::uint32_t to_other = key % (1 << kKeyLabelBits);
    const std::uint32_t other = component ^ to_other;
    // Of two that chose the same edge, the lower is the root. A terminal is lower and never hooks.
    const std::uint32_t is_root = static_cast<std::uint32_t>(key_of(other) == key) &
                                  static_cast<std::uint32_t>(component < other);
    scratch.parent[component] = static_cast<std::uint16_t>(other ^ (is_root * to_other));
    scratch.new_label[component] = static_cast<std::uint16_t>(next_label);
    next_label += is_root;
  }
  return next_label;
}

void label_by_roots(TileScratch& scratch) {
  auto& parent = scratch.parent;
  const std::uint32_t components = scratch.components;
  for (std::uint32_t component = scratch.terminals; component < components; ++component) {
    // Trees are shallow: after three steps without a test the loop seldom runs, and so is well
    // predicted.
    std::uint16_t root = parent[parent[parent[component]]];
    while (HWY_UNLIKELY(parent[root] != root)) root = parent[root];
    parent[component] = root;
    scratch.new_label[component] = scratch.new_label[root];
  }
}

/// A pass of its own, since the CPU cannot overlap turns of a loop that also filters.
void relabel_edges(TileScratch& scratch) {
  TileEdgeList& list = scratch.undecided;
  const std::size_t size = list.size;
  // The lanes past the end become edges from component 0 to itself.
  hn::StoreU(hn::Zero(kWords), kWords, &list.ends[size]);
  for (std::size_t i = 0; i < size; i += hn::Lanes(kWords))
    hn::Store(relabel(scratch, hn::Load(kWords, &list.ends[i])), kWords, &list.ends[i]);
}

/// Drops the edges that now lie inside a component, and sets aside those between two terminals.
void filter_edges(TileScratch& scratch) {
  TileEdgeList& list = scratch.undecided;
  TileEdgeList& aside = scratch.between_terminals;
  const std::size_t size = list.size;
  const auto terminals = hn::Set(kSigned, static_cast<std::int32_t>(scratch.terminals));
  std::size_t kept = 0;
  std::size_t set_aside = aside.size;
  for (std::size_t i = 0; i < size; i += hn::Lanes(kWords)) {
    const auto ends = hn::Load(kWords, &list.ends[i]);
    const auto a = hn::And(ends, hn::Set(kWords, 0xffff));
    const auto b = hn::ShiftRight<16>(ends);
    const auto cost = hn::Load(kWords, &list.cost[i]);
    const auto edge = hn::Load(kWords, &list.edge[i]);
    const auto append = [&](TileEdgeList& to, std::size_t& to_size, auto lanes) HWY_ATTR {
      const Compressor chosen(kWords, lanes);
      chosen.store(cost, &to.cost[to_size]);
      chosen.store(edge, &to.edge[to_size]);
      chosen.store(ends, &to.ends[to_size]);
      to_size += chosen.count();
    };
    const auto crosses = hn::Ne(a, b);
    const auto both_terminal =
        hn::RebindMask(kWords, hn::Lt(hn::BitCast(kSigned, hn::Max(a, b)), terminals));
    append(list, kept, hn::AndNot(both_terminal, crosses));
    append(aside, set_aside, hn::And(both_terminal, crosses));
  }
  list.size = kept;
  aside.size = set_aside;
}

/// Moves `opened_later` into `opened`, and so leaves it clear for the next tile.
void add_opened_later(TileScratch& scratch) {
  constexpr hn::ScalableTag<std::uint16_t> kCells;
  std::uint16_t* cells = scratch.opened_later.data();
  for (std::size_t y = 0; y < kTileSide; ++y) {
    for (std::size_t word = 0; word < kTileRowWords; ++word) {
      BitPlane::Word east = 0;
      BitPlane::Word south = 0;
      for (std::size_t bit = 0; bit < BitPlane::kWordBits; bit += hn::Lanes(kCells)) {
        const auto flags = hn::Load(kCells, cells);
        east |= mask_bits(kCells, hn::TestBit(flags, hn::Set(kCells, 0x0001))) << bit;
        south |= mask_bits(kCells, hn::TestBit(flags, hn::Set(kCells, 0x0100))) << bit;
        hn::Store(hn::Zero(kCells), kCells, cells);
        cells += hn::Lanes(kCells);
      }
      scratch.opened[(2 * y + kEastEdge) * kTileRowWords + word] |= east;
      scratch.opened[(2 * y + kSouthEdge) * kTileRowWords + word] |= south;
    }
  }
}

}  // namespace

void contract_components_kernel(TileScratch& scratch) {
  std::iota(scratch.parent.begin(), scratch.parent.begin() + scratch.terminals, 0);
  std::iota(scratch.new_label.begin(), scratch.new_label.begin() + scratch.terminals, 0);
  scratch.between_terminals.size = 0;
  while (scratch.undecided.size > 0) {
    write_keys(scratch);
    find_lightest_edges(scratch);
    const std::uint32_t remaining = hook_components(scratch);
    label_by_roots(scratch);
    relabel_edges(scratch);
    filter_edges(scratch);
    scratch.components = remaining;
  }
  add_opened_later(scratch);
}

}  // namespace mizmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mizmaze {

void contract_components(TileScratch& scratch) {
  MIZMAZE_KERNEL(contract_components_kernel)(scratch);
}

}  // namespace mizmaze
#endif
