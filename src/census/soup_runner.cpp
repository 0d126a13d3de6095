#include "census/soup_runner.hpp"

#include <algorithm>

#include "automaton/rule_table.hpp"
#include "base/random.hpp"
#include "grid/pattern.hpp"
#include "grid/quadtree/cell_tree.hpp"
#include "mizmaze/simulation.hpp"

namespace mizmaze {
namespace {

constexpr std::uint64_t kPatienceForAsh = 1 << 14;
/// The longest-lived soups of Life leave less than a third of this.
constexpr std::size_t kMostAsh = 20'000;

/// Whether the births and deaths have come to repeat.
bool has_calmed(const std::vector<Dish::Changes>& history) {
  constexpr std::size_t kLongestPeriod = 30;
  if (history.back() == Dish::Changes{}) return true;
  for (std::size_t period = 1; period <= kLongestPeriod && 2 * period < history.size(); ++period) {
    const auto last = history.rbegin();
    const auto length = static_cast<std::ptrdiff_t>(period);
    if (std::equal(last, last + length + 1, last + length)) return true;
  }
  return false;
}

}  // namespace

SoupRows soup_rows(Seed seed, std::uint64_t number) {
  Random random(derive_seed(seed, Purpose::CensusSoup, number));
  SoupRows rows{};
  for (Word& row : rows) row = random.next() >> (kWordBits - rows.size());
  return rows;
}

SoupRunner::SoupRunner(const Rule& rule)
    : rule_(rule), dish_(rule), finder_(table_of(rule), kPatienceForAsh) {}

std::optional<std::vector<PlacedCluster>> SoupRunner::if_settled(const LiveCells& cells) {
  if (cells.size() > kMostAsh) return std::nullopt;
  std::vector<PlacedCluster> clusters = finder_.part(cells);
  if (!all_repeat(clusters) || may_collide(clusters)) return std::nullopt;
  return clusters;
}

std::optional<std::vector<PlacedCluster>> SoupRunner::ash_of(const SoupRows& soup) {
  constexpr int kRoundsACount = 4;
  constexpr std::size_t kMostCounts = 1024;
  constexpr std::uint64_t kMostWork = 1 << 23;
  dish_.start(soup);
  history_.clear();
  std::size_t next_try = 0;
  while (history_.size() < kMostCounts && dish_.work() < kMostWork) {
    for (int round = 1; round < kRoundsACount && !dish_.has_spilled(); ++round) dish_.run_round();
    if (dish_.has_spilled()) break;
    history_.push_back(dish_.run_and_count());
    if (history_.size() < next_try || !has_calmed(history_)) continue;
    if (auto ash = if_settled(dish_.cells())) return ash;
    next_try = history_.size() + history_.size() / 8 + 2;
  }
  return run_on_plane(dish_.cells());
}

std::optional<std::vector<PlacedCluster>> SoupRunner::run_on_plane(const LiveCells& cells) {
  constexpr std::uint64_t kLongestTurn = 1 << 15;
  if (cells.size() > kMostAsh) return std::nullopt;
  Simulation simulation({.cells = Cells(bits_of(cells)), .rule = rule_, .corner = Position{}},
                        {.kind = EngineKind::Tiles});
  for (std::uint64_t turn = 1 << 9; turn <= kLongestTurn; turn *= 2) {
    // In parts, so that growth is caught early.
    for (std::uint64_t done = 0; done < turn; done += 1 << 9) {
      simulation.advance(1 << 9, {.threads = 1});
      if (simulation.census().population > kMostAsh) return std::nullopt;
    }
    const auto tree = tree_of(simulation.compact_pattern());
    LiveCells now;
    for (const Streak& run : runs_of(tree->nodes, tree->root, tree->bounds)) {
      for (std::uint32_t x = run.x; x < run.x + run.length; ++x)
        now.push_back({static_cast<std::int32_t>(run.y), static_cast<std::int32_t>(x)});
    }
    if (auto ash = if_settled(now)) return ash;
  }
  return std::nullopt;
}

}  // namespace mizmaze
