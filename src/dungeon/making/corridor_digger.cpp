#include "dungeon/making/corridor_digger.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/disjoint_sets.hpp"
#include "base/errors.hpp"
#include "base/work.hpp"

namespace mizmaze {
namespace {

constexpr std::uint32_t kStepCost = 2;
/// So that a corridor that may go anywhere does not zigzag.
constexpr std::uint32_t kTurnCost = 1;
/// In sites. A shorter loop would be no second way, but only a block to walk round.
constexpr std::uint32_t kShortestLoop = 14;

Maze maze_to_follow(Size size, const DungeonOptions& options, const Context& context) {
  if (options.algorithm == Algorithm::Percolation)
    throw bad_input("--algorithm percolation leaves rooms cut off; use another for a dungeon");
  return make_maze({.size = size,
                    .seed = derive_seed(options.seed, Purpose::DungeonCorridors),
                    .algorithm = options.algorithm,
                    .ends = EndsChoice{EndsRule::None}},
                   context);
}

}  // namespace

CorridorDigger::CorridorDigger(SiteGrid& sites, std::span<const PlannedRoom> rooms,
                               const DungeonOptions& options, const Context& context)
    : sites_(sites),
      rooms_(rooms),
      random_(derive_seed(options.seed, Purpose::DungeonCorridors, 1)),
      maze_(maze_to_follow(sites.size(), options, context)),
      wall_cost_((options.winding * options.winding + 149) / 150),
      reach_(sites.id_count()),
      is_seen_(sites.id_count()) {
  spread_from_rooms(context);
  find_links();
}

std::uint32_t CorridorDigger::cost_of(SiteId site, unsigned side) const {
  const bool is_upright = side == North || side == South;
  const Position owner =
      sites_.place_of(side == North || side == West ? sites_.beside(site, side) : site);
  const bool is_passage =
      is_set_at(maze_.passages(), {owner.x, 2 * owner.y + (is_upright ? 1 : 0)});
  return kStepCost + (is_passage ? 0 : wall_cost_);
}

/// Dijkstra's search, with a ring of buckets for its queue, since costs are small whole numbers.
void CorridorDigger::spread_from_rooms(const Context& context) {
  std::vector<std::vector<SiteId>> buckets(kStepCost + kTurnCost + wall_cost_ + 1);
  std::size_t waiting = 0;
  const auto step = [&](SiteId from, unsigned side, std::uint32_t turn_cost) {
    const SiteId to = sites_.beside(from, side);
    if (!sites_.is_free(to)) return;
    const bool is_reached = reach_[to].room != kNoRoom;
    if (is_reached && reach_[to].cost <= reach_[from].cost + kStepCost) return;
    const std::uint32_t cost = reach_[from].cost + cost_of(from, side) + turn_cost;
    if (is_reached && reach_[to].cost <= cost) return;
    reach_[to] = {cost, reach_[from].room, opposite_side(side)};
    buckets[cost % buckets.size()].push_back(to);
    ++waiting;
  };
  for (RoomId room = 0; room < rooms_.size(); ++room) {
    for (const Side side : {North, East, South, West}) {
      reach_[rooms_[room].ports[side]].room = room;
      step(rooms_[room].ports[side], side, 0);
    }
  }
  Pace pace(context, "digging corridors", sites_.id_count());
  for (std::uint32_t cost = 0; waiting > 0; ++cost) {
    std::vector<SiteId>& bucket = buckets[cost % buckets.size()];
    for (const SiteId site : bucket) {
      if (reach_[site].cost != cost) continue;
      pace.tick();
      for (const Side side : {North, East, South, West})
        step(site, side, opposite_side(side) == reach_[site].back ? 0 : kTurnCost);
    }
    waiting -= bucket.size();
    bucket.clear();
  }
}

void CorridorDigger::find_links() {
  std::vector<std::vector<Link>> by_first_room(rooms_.size());
  const auto offer = [&](SiteId site, Side side) {
    const SiteId next = sites_.beside(site, side);
    if (!sites_.is_free(next) || reach_[next].room == reach_[site].room) return;
    const auto [first, second] = std::minmax(reach_[site].room, reach_[next].room);
    const Link link{
        reach_[site].cost + cost_of(site, side) + reach_[next].cost, {site, side}, second};
    std::vector<Link>& known = by_first_room[first];
    const auto rival = std::ranges::find(known, second, &Link::other_room);
    if (rival == known.end()) {
      known.push_back(link);
    } else if (link.cost < rival->cost) {
      *rival = link;
    }
  };
  for (const PlannedRoom& room : rooms_) {
    for (const Side side : {North, East, South, West}) offer(room.ports[side], side);
  }
  for (SiteId site = 0; site < sites_.id_count(); ++site) {
    if (!sites_.is_free(site)) continue;
    offer(site, East);
    offer(site, South);
  }
  for (const std::vector<Link>& links : by_first_room)
    links_.insert(links_.end(), links.begin(), links.end());
  std::ranges::sort(links_, {}, [](const Link& link) {
    return std::tuple(link.cost, link.way.site, link.way.side);
  });
}

CorridorDigger::Landing CorridorDigger::landing_of(SiteId site) const {
  Landing landing{site};
  for (; !sites_.is_dug(landing.site); ++landing.steps)
    landing.site = sites_.beside(landing.site, reach_[landing.site].back);
  return landing;
}

void CorridorDigger::add_way_back(SiteId site, std::vector<SiteSide>& ways) const {
  for (; !sites_.is_dug(site); site = sites_.beside(site, reach_[site].back))
    ways.push_back({site, reach_[site].back});
}

std::vector<SiteSide> CorridorDigger::ways_of(const Link& link) const {
  std::vector<SiteSide> ways{link.way};
  add_way_back(link.way.site, ways);
  add_way_back(sites_.beside(link.way.site, link.way.side), ways);
  return ways;
}

void CorridorDigger::dig_tree() {
  DisjointSets joined(rooms_.size());
  std::vector<Link> spare;
  for (const Link& link : links_) {
    const SiteId next = sites_.beside(link.way.site, link.way.side);
    if (!joined.join(reach_[link.way.site].room, reach_[next].room)) {
      spare.push_back(link);
      continue;
    }
    for (const SiteSide way : ways_of(link)) sites_.open(way.site, way.side);
  }
  links_ = std::move(spare);
}

bool CorridorDigger::is_within_steps(SiteId from, SiteId to, std::uint32_t steps) {
  std::vector<SiteId> seen{from};
  is_seen_[from] = true;
  for (std::size_t next = 0; steps > 0; --steps) {
    for (const std::size_t end = seen.size(); next < end; ++next) {
      for (const Side side : {North, East, South, West}) {
        const SiteId site = sites_.beside(seen[next], side);
        if (!sites_.is_open(seen[next], side) || is_seen_[site]) continue;
        is_seen_[site] = true;
        seen.push_back(site);
      }
    }
  }
  const bool is_near = is_seen_[to];
  for (const SiteId site : seen) is_seen_[site] = false;
  return is_near;
}

std::vector<SiteSide> CorridorDigger::dig_loops(std::vector<std::uint8_t>& zone_of_site,
                                                std::uint32_t percent) {
  std::vector<SiteSide> doorways;
  for (const Link& link : links_) {
    if (random_.below(100) >= percent) continue;
    const Landing from = landing_of(link.way.site);
    const Landing to = landing_of(sites_.beside(link.way.site, link.way.side));
    const std::uint8_t zone = zone_of_site[from.site];
    const std::uint32_t length = from.steps + 1 + to.steps;
    if (zone_of_site[to.site] != zone ||
        (length < kShortestLoop && is_within_steps(from.site, to.site, kShortestLoop - 1 - length)))
      continue;
    for (const SiteSide way : ways_of(link)) {
      const SiteId next = sites_.beside(way.site, way.side);
      sites_.open(way.site, way.side);
      zone_of_site[way.site] = zone_of_site[next] = zone;
      if (sites_.is_in_room(way.site)) doorways.push_back(way);
      if (sites_.is_in_room(next)) doorways.push_back({next, opposite_side(way.side)});
    }
  }
  return doorways;
}

void CorridorDigger::dig_dead_ends(std::uint32_t percent) {
  if (percent == 0) return;
  std::vector<SiteSide> ways;
  for (SiteId site = 0; site < sites_.id_count(); ++site) {
    if (!sites_.is_free(site) || random_.below(100) >= percent) continue;
    ways.clear();
    add_way_back(site, ways);
    for (const SiteSide way : ways) sites_.open(way.site, way.side);
  }
}

}  // namespace mizmaze
