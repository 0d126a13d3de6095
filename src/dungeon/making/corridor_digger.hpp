#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "dungeon/making/site_grid.hpp"
#include "mizmaze/make_dungeon.hpp"

namespace mizmaze {

/// Digs the corridors between rooms.
///
/// All rooms send out searches at once, which would rather follow a maze than break through its
/// walls. So each free site belongs to the room that reaches it most cheaply, and knows the way
/// back. Where two rooms' lands meet, those two ways make a corridor. Kruskal's algorithm picks the
/// corridors that join all rooms without a loop, and the others are left for loops.
class CorridorDigger {
 public:
  /// `sites` must outlive this.
  CorridorDigger(SiteGrid& sites, std::span<const PlannedRoom> rooms, const DungeonOptions& options,
                 const Context& context);

  void dig_tree();
  /// Only between sites of the same zone, so that no loop leads round a lock. Returns the doorways
  /// that it made, without which everything can still be reached.
  std::vector<SiteSide> dig_loops(std::vector<std::uint8_t>& zone_of_site, std::uint32_t percent);
  void dig_dead_ends(std::uint32_t percent);

 private:
  struct Reach {
    std::uint32_t cost = 0;
    RoomId room = kNoRoom;
    /// The first step toward that room.
    Side back = North;
  };

  /// Where the lands of two rooms meet.
  struct Link {
    std::uint32_t cost = 0;
    SiteSide way;
    RoomId other_room = 0;
  };

  /// Where the way back from a site meets floor, and its steps so far.
  struct Landing {
    SiteId site = 0;
    std::uint32_t steps = 0;
  };

  std::uint32_t cost_of(SiteId site, unsigned side) const;
  void spread_from_rooms(const Context& context);
  void find_links();
  Landing landing_of(SiteId site) const;
  /// The ways that a link or a dead end must open, from this site back to floor.
  void add_way_back(SiteId site, std::vector<SiteSide>& ways) const;
  std::vector<SiteSide> ways_of(const Link& link) const;
  bool is_within_steps(SiteId from, SiteId to, std::uint32_t steps);

  SiteGrid& sites_;
  std::span<const PlannedRoom> rooms_;
  Random random_;
  Maze maze_;
  std::uint32_t wall_cost_;
  std::vector<Reach> reach_;
  /// The cheapest for each pair of rooms that is not joined yet, from the cheapest of all on.
  std::vector<Link> links_;
  /// All false between calls of `is_within_steps`.
  std::vector<bool> is_seen_;
};

}  // namespace mizmaze
