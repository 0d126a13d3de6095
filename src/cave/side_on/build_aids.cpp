// One search finds the cheapest way through the cave for a player who may build as it goes: a
// platform under its feet in mid-air, or a ladder from the ground up to the rim of a ledge. It runs
// outward until all ledges are reached, and then from each piece of ground for a way back.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

#include "analysis/cave_floor.hpp"
#include "analysis/distances.hpp"
#include "analysis/jumper.hpp"
#include "base/random.hpp"
#include "base/work.hpp"
#include "cave/side_on/side_on.hpp"

namespace mizmaze {
namespace {

/// A platform is the cheaper for a short climb, and a ladder for a long one.
constexpr std::uint32_t kPlatformCost = 20;
constexpr std::uint32_t kLadderCost = 10;
constexpr std::uint32_t kRungCost = 3;
/// For each way in which a platform's place is cramped.
constexpr std::uint32_t kCrampedCost = 12;

class AidBuilder {
 public:
  AidBuilder(Cave& cave, Aids aids, Seed seed, const Context& context)
      : jumper_(cave),
        side_(cave.side_view.value()),
        aids_(aids),
        seed_(derive_seed(seed, Purpose::Platforms)),
        pace_(context, "building platforms", 2 * std::uint64_t{jumper_.cell_count()}),
        arrivals_(jumper_.cell_count()) {}

  /// Moves are free here, so the cells without a cost are those that can be reached.
  void reach_all_ledges(CellId home) {
    const auto is_new_ledge = [&](CellId cell) {
      return arrivals_[cell].cost > 0 && jumper_.is_mid_ledge(jumper_.place_of(cell));
    };
    start_at(home);
    while (const std::optional<CellId> ledge = search(is_new_ledge, /*move_cost=*/0)) {
      for (const CellId cell : build_way_to(*ledge)) start_at(cell);
    }
    forget();
  }

  /// Moves have a cost here, which keeps each search near its start. So the ground must come in an
  /// order in which some that is near has been dealt with.
  void lead_home(CellId home, const std::vector<CellId>& ground) {
    std::vector<bool> leads_home(jumper_.cell_count());
    leads_home[home] = true;
    for (const CellId start : ground) {
      start_at(start);
      const auto end = search([&](CellId cell) -> bool { return leads_home[cell]; }, 1);
      for (const CellId cell : build_way_to(end.value())) leads_home[cell] = true;
      forget();
    }
  }

 private:
  enum class Means : std::uint8_t { Move, Platform, Ladder };
  struct Arrival {
    std::uint32_t cost = std::numeric_limits<std::uint32_t>::max();
    CellId from = 0;
    Means means = Means::Move;
  };
  using Waiting = std::pair<std::uint32_t, CellId>;

  void arrive(CellId cell, Arrival arrival) {
    if (arrivals_[cell].cost == Arrival().cost) touched_.push_back(cell);
    arrivals_[cell] = arrival;
    cheapest_first_.emplace(arrival.cost, cell);
  }
  void start_at(CellId cell) { arrive(cell, {.cost = 0}); }

  void forget() {
    for (const CellId cell : touched_) arrivals_[cell] = {};
    touched_.clear();
    cheapest_first_ = {};
  }

  std::optional<CellId> search(const std::function<bool(CellId)>& is_wanted,
                               std::uint32_t move_cost) {
    while (!cheapest_first_.empty()) {
      const auto [cost, cell] = cheapest_first_.top();
      cheapest_first_.pop();
      if (cost != arrivals_[cell].cost) continue;
      if (is_wanted(cell)) return cell;
      pace_.tick();
      go_on_from(cell, cost + move_cost);
    }
    return std::nullopt;
  }

  void go_on_from(CellId from, std::uint32_t cost) {
    const auto offer = [&](CellId to, Means means, std::uint32_t price) {
      if (cost + price < arrivals_[to].cost) arrive(to, {cost + price, from, means});
    };
    jumper_.for_each_move(from, [&](CellId to, int) { offer(to, Means::Move, 0); });

    const Position at = jumper_.place_of(from);
    if (aids_ != Aids::Ladders && !jumper_.is_footing(at)) {
      const std::uint32_t price = price_of_platform_under(at);
      jumper_.for_each_jump(from, [&](CellId to, int) { offer(to, Means::Platform, price); });
    }
    if (aids_ == Aids::Platforms || !jumper_.is_ground(at)) return;
    for (std::uint32_t rungs = 1; jumper_.is_open({at.x, at.y - rungs}); ++rungs) {
      for (const int way : {-1, 1}) {
        const Position rim{at.x + way, at.y - rungs};
        if (jumper_.is_ground(rim))
          offer(jumper_.cell_at(rim), Means::Ladder, kLadderCost + rungs * kRungCost);
      }
    }
  }

  /// Whether a platform under this cell would have air above and below it.
  bool has_room_for_platform(Position at) const {
    return jumper_.is_open(at) && jumper_.is_open({at.x, at.y + 1}) &&
           jumper_.is_open({at.x, at.y + 2});
  }

  /// Noise breaks ties, which would stack all platforms against the left wall.
  std::uint32_t price_of_platform_under(Position at) const {
    const bool is_narrow =
        !has_room_for_platform({at.x - 1, at.y}) && !has_room_for_platform({at.x + 1, at.y});
    const int flaws = (is_narrow ? 1 : 0) + (has_room_for_platform(at) ? 0 : 1) +
                      (jumper_.is_open({at.x, at.y - 1}) ? 0 : 1);
    const std::uint64_t key = row_key(seed_, static_cast<std::uint64_t>(at.y));
    return kPlatformCost + flaws * kCrampedCost + noise(key, static_cast<std::uint32_t>(at.x)) % 4;
  }

  /// Three cells wide where there is room. Returns the cells on top of it.
  Bounds build_platform_under(Position at) {
    constexpr std::uint32_t kWidth = 3;
    Bounds top{at, {1, 1}};
    for (const int way : {-1, 1, -1, 1}) {
      const std::int64_t x = way < 0 ? top.corner.x - 1 : top.corner.x + top.size.width;
      if (top.size.width == kWidth || !has_room_for_platform({x, at.y})) continue;
      top = {{std::min(x, top.corner.x), at.y}, {top.size.width + 1, 1}};
    }
    fill_squares(side_.platforms, {{top.corner.x, at.y + 1}, top.size});
    return top;
  }

  /// Its top is flush with the rim. Returns its cells, and the one on top of it.
  Bounds build_ladder(Position foot, Position rim) {
    const auto rungs = static_cast<std::uint32_t>(foot.y - rim.y);
    fill_squares(side_.ladders, {{foot.x, rim.y + 1}, {1, rungs}});
    return {{foot.x, rim.y}, {1, rungs + 1}};
  }

  /// Returns the cells on that way, and those where one can stand on what was built.
  std::vector<CellId> build_way_to(CellId end) {
    std::vector<CellId> cells{end};
    for (CellId cell = end; arrivals_[cell].cost > 0; cell = arrivals_[cell].from) {
      const Arrival arrival = arrivals_[cell];
      const Position from = jumper_.place_of(arrival.from);
      Bounds footing{from, {1, 1}};
      if (arrival.means == Means::Ladder) footing = build_ladder(from, jumper_.place_of(cell));
      if (arrival.means == Means::Platform && !jumper_.is_footing(from))
        footing = build_platform_under(from);
      for (std::uint32_t y = 0; y < footing.size.height; ++y) {
        for (std::uint32_t x = 0; x < footing.size.width; ++x)
          cells.push_back(jumper_.cell_at({footing.corner.x + x, footing.corner.y + y}));
      }
    }
    return cells;
  }

  Jumper jumper_;
  SideView& side_;
  Aids aids_;
  Seed seed_;
  Pace pace_;
  std::vector<Arrival> arrivals_;
  std::vector<CellId> touched_;
  std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> cheapest_first_;
};

std::vector<CellId> ground_by_distance(const Cave& cave, CellId home, const Context& context) {
  const Jumper jumper(cave);
  const Field distance = distances_from(CaveFloor(cave).graph(), {&home, 1}, context);
  std::vector<CellId> ground;
  for (CellId cell = 0; cell < jumper.cell_count(); ++cell) {
    if (jumper.is_ground(jumper.place_of(cell))) ground.push_back(cell);
  }
  std::ranges::sort(ground, {}, [&](CellId cell) { return std::pair(distance[cell], cell); });
  return ground;
}

}  // namespace

void build_aids(Cave& cave, CellId ledge, Aids aids, Seed seed, const Context& context) {
  AidBuilder builder(cave, aids, seed, context);
  builder.reach_all_ledges(ledge);
  builder.lead_home(ledge, ground_by_distance(cave, ledge, context));
}

}  // namespace mizmaze
