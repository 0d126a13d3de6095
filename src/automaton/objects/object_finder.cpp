#include "automaton/objects/object_finder.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

#include "automaton/objects/apgcode.hpp"
#include "automaton/rule_definition.hpp"
#include "automaton/rule_table.hpp"

namespace mizmaze {
namespace {

/// Cells that lie further apart have no neighbor in common.
constexpr std::int32_t kInfluence = 2;

std::int32_t gap_between(const CellBox& a, const CellBox& b) {
  return std::max({a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom});
}

Cluster cluster_of(const Cycle& cycle, const Rule::Table& table) {
  const auto period = static_cast<double>(cycle.phases.size());
  Cluster cluster{.envelope = box_of(cycle.phases.front()),
                  .period = cycle.phases.size(),
                  .speed_x = cycle.dx / period,
                  .speed_y = cycle.dy / period};
  for (const LiveCells& phase : cycle.phases) cluster.envelope.include(box_of(phase));
  cluster.objects = objects_of(cycle, table);
  return cluster;
}

/// Whether the two envelopes, each at its own speed, come near each other from now on.
bool paths_meet(const PlacedCluster& one, const PlacedCluster& other) {
  const double speed_x = one.cluster->speed_x - other.cluster->speed_x;
  const double speed_y = one.cluster->speed_y - other.cluster->speed_y;
  if (speed_x == 0 && speed_y == 0) return false;
  double earliest = 0;
  double latest = std::numeric_limits<double>::infinity();
  // Along one axis, they are near while the first has gained from `least` to `most` on the second.
  const auto narrow = [&](double speed, std::int32_t least, std::int32_t most) {
    if (speed == 0) return least <= 0 && most >= 0;
    earliest = std::max(earliest, std::min(least / speed, most / speed));
    latest = std::min(latest, std::max(least / speed, most / speed));
    return earliest <= latest;
  };
  const CellBox a = one.envelope();
  const CellBox b = other.envelope();
  return narrow(speed_x, b.left - a.right - kInfluence, b.right - a.left + kInfluence) &&
         narrow(speed_y, b.top - a.bottom - kInfluence, b.bottom - a.top + kInfluence);
}

}  // namespace

std::vector<FoundObject> objects_of(const Cycle& cycle, const Rule::Table& table) {
  std::uint64_t all_cells = 0;
  for (const LiveCells& phase : cycle.phases) all_cells += phase.size();
  std::vector<FoundObject> objects;
  for (LiveCells& part : independent_parts(cycle, table)) {
    const std::optional<Cycle> own = find_cycle(part, table, all_cells);
    // A part that strays far from its first box is not followed.
    if (!own) return {{apgcode_of(cycle), cycle.phases.front()}};
    objects.push_back({apgcode_of(*own), std::move(part)});
  }
  return objects;
}

CellBox PlacedCluster::envelope() const {
  if (!cluster) return box_of(cells);
  const auto [y, x] = cells.front();
  const CellBox& own = cluster->envelope;
  return {own.left + x, own.top + y, own.right + x, own.bottom + y};
}

std::size_t ObjectFinder::ShapeHash::operator()(const LiveCells& cells) const {
  std::size_t hash = 0;
  for (const auto [y, x] : cells)
    hash = hash * 1'000'003 + static_cast<std::size_t>(y) * 257 + static_cast<std::size_t>(x);
  return hash;
}

std::shared_ptr<const Cluster> ObjectFinder::examine(const LiveCells& cells) {
  constexpr std::size_t kMostRemembered = 1 << 16;
  shape_ = cells;
  shape_ = moved(std::move(shape_), -cells.front().x, -cells.front().y);
  if (const auto found = known_.find(shape_); found != known_.end()) return found->second;
  if (known_.size() == kMostRemembered) known_.clear();
  const std::optional<Cycle> cycle = find_cycle(shape_, table_, patience_);
  return known_[shape_] =
             cycle ? std::make_shared<const Cluster>(cluster_of(*cycle, table_)) : nullptr;
}

/// Leaves the other without cells.
void ObjectFinder::merge(PlacedCluster& into, PlacedCluster& other) {
  LiveCells both;
  std::ranges::merge(into.cells, other.cells, std::back_inserter(both));
  other = {};
  into.cluster = examine(both);
  into.cells = std::move(both);
}

/// A fragment, such as a shuttle between its blocks, takes in its neighbors until it repeats.
bool ObjectFinder::complete(PlacedCluster& fragment, std::vector<PlacedCluster>& all) {
  constexpr int kMostNeighbors = 12;
  constexpr std::int32_t kWidestGap = 32;
  for (int taken = 0; taken < kMostNeighbors && !fragment.cluster; ++taken) {
    const CellBox box = fragment.envelope();
    const auto gap_to = [&](const PlacedCluster& other) {
      return other.cells.empty() || &other == &fragment ? kWidestGap + 1
                                                        : gap_between(box, other.envelope());
    };
    PlacedCluster& nearest = *std::ranges::min_element(all, {}, gap_to);
    if (gap_to(nearest) > kWidestGap) break;
    merge(fragment, nearest);
  }
  return fragment.cluster != nullptr;
}

/// Clusters that move alike may touch in another phase. Returns whether any were merged.
bool ObjectFinder::merge_touching(std::vector<PlacedCluster>& all) {
  std::erase_if(all, [](const PlacedCluster& it) { return it.cells.empty(); });
  std::ranges::sort(all, {}, [](const PlacedCluster& it) {
    return std::pair(it.envelope().top, it.cells.front());
  });
  bool has_merged = false;
  for (auto one = all.begin(); one != all.end(); ++one) {
    for (auto other = one + 1; other != all.end() && one->cluster; ++other) {
      if (!other->cluster) continue;
      if (other->envelope().top > one->envelope().bottom + kInfluence) break;
      const Cluster& a = *one->cluster;
      const Cluster& b = *other->cluster;
      const bool are_still = a.period == 1 && b.period == 1;
      if (are_still || a.speed_x != b.speed_x || a.speed_y != b.speed_y) continue;
      if (gap_between(one->envelope(), other->envelope()) > kInfluence) continue;
      merge(*one, *other);
      has_merged = true;
    }
  }
  return has_merged;
}

std::vector<PlacedCluster> ObjectFinder::part(
    const LiveCells& cells, const std::function<bool(const LiveCells&)>& matters) {
  std::vector<PlacedCluster> all;
  for (LiveCells& cluster : clusters_of(cells)) all.push_back({std::move(cluster)});
  for (bool is_first = true; is_first || merge_touching(all); is_first = false) {
    for (PlacedCluster& it : all) {
      if (it.cells.empty() || it.cluster || (matters && !matters(it.cells))) continue;
      it.cluster = examine(it.cells);
      if (!complete(it, all)) return {std::move(it)};
    }
  }
  return all;
}

bool all_repeat(const std::vector<PlacedCluster>& clusters) {
  return std::ranges::all_of(clusters,
                             [](const PlacedCluster& it) { return it.cluster != nullptr; });
}

bool may_collide(const std::vector<PlacedCluster>& clusters) {
  return std::ranges::any_of(clusters, [&](const PlacedCluster& ship) {
    const auto is_in_its_way = [&](const PlacedCluster& other) { return paths_meet(ship, other); };
    return (ship.cluster->speed_x != 0 || ship.cluster->speed_y != 0) &&
           std::ranges::any_of(clusters, is_in_its_way);
  });
}

bool has_apgcodes(const Rule& rule) {
  if (rule.states != 2 || !is_three_by_three(rule) || rule.has_b0()) return false;
  const Rule::Table table = table_of(rule);
  for (unsigned block = 0; block < kBlocks; ++block) {
    if (table[block] != table[transposed(block)] || table[block] != table[upside_down(block)])
      return false;
  }
  return true;
}

}  // namespace mizmaze
