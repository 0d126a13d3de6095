// The smallest group of chambers searches outward through the rock until it meets other floor, and
// the two become one group. Rock is harder or softer by smooth noise, so the cheapest way winds.
// The main cave never searches, so only the rock near chambers is ever looked at.

#include "cave/tunnel_routes.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <queue>
#include <utility>

#include "base/disjoint_sets.hpp"
#include "base/random.hpp"
#include "base/work.hpp"
#include "grid/smooth_noise.hpp"

namespace mizmaze {
namespace {

struct Offset {
  int right;
  int down;
};

/// The straight steps come first.
constexpr std::array<Offset, 8> kWays{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

/// A byte for each cell of a map, 0 at first. Memory is taken only for the patches that are used.
class SparseBytes {
 public:
  explicit SparseBytes(Size size)
      : patches_across_(size.width / kSide + 1),
        patch_end_(patches_across_ * (size.height / kSide + 1)) {}

  std::uint8_t& at(CellPosition cell) {
    const std::size_t patch = cell.y / kSide * patches_across_ + cell.x / kSide;
    if (patch_end_[patch] == 0) {
      used_patches_.push_back(patch);
      bytes_.resize(bytes_.size() + kBytes);
      patch_end_[patch] = bytes_.size();
    }
    return bytes_[patch_end_[patch] - kBytes + cell.y % kSide * kSide + cell.x % kSide];
  }

  void clear() {
    for (const std::size_t patch : used_patches_) patch_end_[patch] = 0;
    used_patches_.clear();
    bytes_.clear();
  }

 private:
  static constexpr std::size_t kSide = 32;
  static constexpr std::size_t kBytes = kSide * kSide;

  std::size_t patches_across_;
  /// Where each patch ends in `bytes_`, or 0.
  std::vector<std::size_t> patch_end_;
  std::vector<std::size_t> used_patches_;
  std::vector<std::uint8_t> bytes_;
};

/// Dijkstra's search, with a ring of buckets for a queue. A cell is reached only once.
class alignas(64) TunnelSearch {
 public:
  TunnelSearch(const BitPlane& walls, const Terrain& terrain, Seed seed)
      : walls_(walls),
        terrain_(terrain),
        hardness_(derive_seed(seed, Purpose::Tunnels, 0), terrain.size, kVeinWidth),
        arrivals_(terrain.size) {}

  /// The cheapest way from these runs to any other floor, which is the tunnel's first cell.
  Tunnel dig_from(const std::vector<FloorRun>& runs) {
    cost_ = 0;
    for (const FloorRun& run : runs) {
      for (std::uint32_t x = run.begin; x < run.end; ++x) reach({x, run.y}, kSource, 0);
    }
    Tunnel tunnel{search()};
    for (std::uint8_t way = arrival(tunnel.back()); way != kSource; way = arrival(tunnel.back())) {
      tunnel.push_back(
          terrain_.beside(tunnel.back(), -kWays.at(way).right, -kWays.at(way).down).value());
    }
    arrivals_.clear();
    for (auto& bucket : buckets_) bucket.clear();
    return tunnel;
  }

 private:
  static constexpr std::uint32_t kVeinWidth = 5;
  static constexpr std::uint8_t kSource = 8;
  /// More than the cost of any one step.
  static constexpr std::size_t kBuckets = 128;

  bool is_reached(CellPosition cell) { return arrivals_.at(cell) != 0; }
  std::uint8_t arrival(CellPosition cell) { return arrivals_.at(cell) - 1; }

  void reach(CellPosition cell, std::uint8_t way, std::size_t step_cost) {
    arrivals_.at(cell) = way + 1;
    buckets_.at((cost_ + step_cost) % kBuckets).push_back(cell);
  }

  std::size_t cost_of(CellPosition cell, bool is_diagonal) const {
    const std::size_t hardness = hardness_.at(cell.x, cell.y) * 64 / SmoothNoise::kRange;
    const std::size_t straight = 3 + hardness * hardness / 50;
    return is_diagonal ? straight * 7 / 5 : straight;
  }

  /// The terrain is in one piece and holds other floor, so this ends.
  CellPosition search() {
    for (;; ++cost_) {
      std::vector<CellPosition>& bucket = buckets_.at(cost_ % kBuckets);
      for (const CellPosition cell : bucket) {
        for (std::uint8_t way = 0; way < kWays.size(); ++way) {
          const auto next = terrain_.beside(cell, kWays.at(way).right, kWays.at(way).down);
          if (!next || is_reached(*next)) continue;
          reach(*next, way, cost_of(*next, way >= 4));
          if (!walls_.get(next->x, next->y)) return *next;
        }
      }
      bucket.clear();
    }
  }

  const BitPlane& walls_;
  const Terrain& terrain_;
  SmoothNoise hardness_;
  /// For each cell, one more than the way by which the search came to it.
  SparseBytes arrivals_;
  std::array<std::vector<CellPosition>, kBuckets> buckets_;
  std::size_t cost_ = 0;
};

/// Group 0 is the main cave, and the others are one more than their regions' numbers.
std::uint32_t group_at(const std::vector<FloorRun>& chambers, CellPosition cell) {
  const auto run =
      std::ranges::upper_bound(chambers, std::pair(cell.y, cell.x), {},
                               [](const FloorRun& other) { return std::pair(other.y, other.end); });
  return run != chambers.end() && run->y == cell.y && run->begin <= cell.x ? run->region + 1 : 0;
}

/// A search depends only on its own group, so with several threads every chamber searches ahead of
/// its turn. The tunnel is thrown away if the chamber has merged by then.
std::vector<Tunnel> dig_ahead(const std::vector<std::vector<FloorRun>>& groups,
                              const TunnelSearch& search, const Context& context) {
  constexpr std::size_t kGroupsAtOnce = 256;
  std::vector<Tunnel> tunnels(groups.size());
  const std::size_t batches = groups.size() / kGroupsAtOnce;
  const unsigned workers = worker_count(context, batches);
  if (workers == 1) return tunnels;
  std::vector<TunnelSearch> searches(workers, search);
  parallel_for(context, "tunneling", batches, [&](std::size_t batch, unsigned worker) {
    for (std::size_t i = batch * kGroupsAtOnce; i < (batch + 1) * kGroupsAtOnce; ++i) {
      if (!groups[i].empty()) tunnels[i] = searches[worker].dig_from(groups[i]);
    }
  });
  return tunnels;
}

}  // namespace

std::vector<Tunnel> route_tunnels(const BitPlane& walls, const std::vector<FloorRun>& chambers,
                                  const Terrain& terrain, Seed seed, const Context& context) {
  if (chambers.empty()) return {};
  std::vector<std::vector<FloorRun>> groups(
      std::ranges::max(chambers, {}, &FloorRun::region).region + 2);
  for (const FloorRun& run : chambers) groups[run.region + 1].push_back(run);
  using Waiting = std::pair<std::size_t, std::uint32_t>;  // A group's count of runs, and its index.
  std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> smallest_first;
  for (std::uint32_t group = 1; group < groups.size(); ++group) {
    if (!groups[group].empty()) smallest_first.emplace(groups[group].size(), group);
  }

  const std::size_t needed = smallest_first.size();
  DisjointSets sets(groups.size());
  TunnelSearch search(walls, terrain, seed);
  std::vector<Tunnel> dug_ahead = dig_ahead(groups, search, context);
  std::vector<Tunnel> tunnels;
  while (!smallest_first.empty()) {
    const auto [runs, group] = smallest_first.top();
    smallest_first.pop();
    if (groups[group].size() != runs) continue;  // It has merged since it was listed.
    report(context, "tunneling", tunnels.size(), needed);
    tunnels.push_back(dug_ahead[group].empty() ? search.dig_from(groups[group])
                                               : std::exchange(dug_ahead[group], {}));
    const std::uint32_t other = sets.find(group_at(chambers, tunnels.back().front()));
    sets.join(group, other);
    dug_ahead[other].clear();
    std::vector<FloorRun> merged = std::exchange(groups[other], {});
    const std::vector<FloorRun> own = std::exchange(groups[group], {});
    if (other == 0) continue;
    merged.insert(merged.end(), own.begin(), own.end());
    smallest_first.emplace(merged.size(), sets.find(group));
    groups[sets.find(group)] = std::move(merged);
  }
  return tunnels;
}

}  // namespace mizmaze
