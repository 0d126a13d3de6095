#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "mizmaze/mizmaze.hpp"

namespace mizmaze {
namespace {

/// A player who knows nothing of how dungeons are made. Bit i of a mask is the key of lock i.
class PlainPlayer {
 public:
  explicit PlainPlayer(const Dungeon& dungeon)
      : width_(dungeon.map.walls.width()),
        start_(dungeon.map.ends.start.value()),
        goal_(dungeon.map.ends.goal().value()),
        needs_(static_cast<std::size_t>(dungeon.map.size().area())),
        gives_(needs_.size()) {
    for (CellId cell = 0; cell < needs_.size(); ++cell)
      needs_[cell] = dungeon.map.walls.get(cell % width_, cell / width_) ? kRock : 0;
    for (const DungeonDoor& door : dungeon.doors) {
      const std::uint32_t bit = door.kind == DoorKind::Locked   ? 1U << door.lock
                                : door.kind == DoorKind::Secret ? kSecret
                                                                : 0;
      const auto corner =
          static_cast<CellId>(door.squares.corner.y * width_ + door.squares.corner.x);
      for (std::uint32_t y = 0; y < door.squares.size.height; ++y) {
        for (std::uint32_t x = 0; x < door.squares.size.width; ++x)
          needs_[corner + y * width_ + x] |= bit;
      }
    }
    for (std::size_t i = 0; i < dungeon.locks.size(); ++i)
      gives_[dungeon.locks[i].key.value()] |= 1U << i;
  }

  static constexpr std::uint32_t kSecret = 1U << 30;
  static constexpr std::uint32_t kRock = 1U << 31;

  /// The fewest steps to the goal, trying every set of keys, and never through `shunned` doors.
  std::optional<std::size_t> steps_to_win(std::uint32_t shunned = 0) const {
    std::vector<std::vector<std::uint32_t>> seen(needs_.size());
    std::vector<std::pair<CellId, std::uint32_t>> front{{start_, gives_[start_] | kSecret}};
    for (std::size_t steps = 0; !front.empty(); ++steps) {
      for (const auto& [cell, keys] : std::exchange(front, {})) {
        if (cell == goal_) return steps;
        for (const CellId next : beside(cell)) {
          const std::uint32_t then = keys | gives_[next];
          if ((needs_[next] & (~keys | shunned)) != 0 || std::ranges::count(seen[next], then) > 0)
            continue;
          seen[next].push_back(then);
          front.emplace_back(next, then);
        }
      }
    }
    return std::nullopt;
  }

  /// With every key in hand.
  std::vector<bool> reach(std::uint32_t shunned) const {
    std::vector<bool> seen(needs_.size());
    seen[start_] = true;
    for (std::vector<CellId> waiting{start_}; !waiting.empty();) {
      const CellId cell = waiting.back();
      waiting.pop_back();
      for (const CellId next : beside(cell)) {
        if ((needs_[next] & (kRock | shunned)) != 0 || seen[next]) continue;
        seen[next] = true;
        waiting.push_back(next);
      }
    }
    return seen;
  }

  bool wins_by(const Route& route) const {
    std::uint32_t keys = kSecret | gives_[start_];
    for (std::size_t i = 1; i < route.size(); ++i) {
      if (std::ranges::count(beside(route[i - 1]), route[i]) == 0 ||
          (needs_[route[i]] & ~keys) != 0)
        return false;
      keys |= gives_[route[i]];
    }
    return route.front() == start_ && route.back() == goal_;
  }

 private:
  /// The outermost squares are rock, so no step leaves the map.
  std::array<CellId, 4> beside(CellId cell) const {
    return {cell - 1, cell + 1, cell - width_, cell + width_};
  }

  std::uint32_t width_;
  CellId start_;
  CellId goal_;
  std::vector<std::uint32_t> needs_;
  std::vector<std::uint32_t> gives_;
};

DungeonOptions random_dungeon_options(Seed seed) {
  Random random(seed);
  const auto percent = [&] { return std::array{0U, 100U, random.below(101)}.at(random.below(3)); };
  DungeonOptions options{.size = {19 + random.below(28), 19 + random.below(12)},
                         .seed = seed,
                         .density = std::max(1U, percent()),
                         .room_size = 3 + random.below(14),
                         .algorithm = static_cast<Algorithm>(random.below(11)),
                         .winding = percent(),
                         .corridor_width = random.below(4) == 0 ? 2U : 1U,
                         .loops = percent(),
                         .dead_ends = percent(),
                         .ruin = percent(),
                         .locks = 1 + random.below(3),
                         .secrets = percent()};
  if (random.below(2) == 0) options.shapes = {static_cast<RoomShape>(random.below(6))};
  return options;
}

void check_is_sealed(const BitPlane& walls) {
  for (std::uint32_t x = 0; x < walls.width(); ++x)
    ASSERT_TRUE(walls.get(x, 0) && walls.get(x, walls.height() - 1));
  for (std::uint32_t y = 0; y < walls.height(); ++y)
    ASSERT_TRUE(walls.get(0, y) && walls.get(walls.width() - 1, y));
}

void check_doors_span_corridors(const Dungeon& dungeon, std::uint32_t width) {
  for (const DungeonDoor& door : dungeon.doors) {
    ASSERT_EQ(door.squares.size, (door.leads_east ? Size{1, width} : Size{width, 1}));
    const auto is_wall = [&](std::int64_t along, std::int64_t across) {
      const Position corner = door.squares.corner;
      return dungeon.map.walls.get(
          static_cast<std::uint32_t>(corner.x + (door.leads_east ? along : across)),
          static_cast<std::uint32_t>(corner.y + (door.leads_east ? across : along)));
    };
    ASSERT_TRUE(is_wall(0, -1) && is_wall(0, width));
    for (std::uint32_t across = 0; across < width; ++across)
      ASSERT_FALSE(is_wall(-1, across) || is_wall(0, across) || is_wall(1, across));
  }
}

void check_quest(const Dungeon& dungeon) {
  const PlainPlayer player(dungeon);
  const std::vector<bool> all = player.reach(0);
  ASSERT_EQ(std::ranges::count(all, true), dungeon.map.size().area() - dungeon.map.walls.count());
  const CellId goal = dungeon.map.ends.goal().value();
  ASSERT_TRUE(player.steps_to_win(PlainPlayer::kSecret));
  std::vector<CellId> things{dungeon.map.ends.start.value(), goal};
  for (std::size_t lock = 0; lock < dungeon.locks.size(); ++lock) {
    // Each lock guards the next key, and the last the goal.
    const CellId guarded =
        lock + 1 < dungeon.locks.size() ? dungeon.locks[lock + 1].key.value() : goal;
    ASSERT_FALSE(player.reach(1U << lock)[guarded]);
    things.push_back(dungeon.locks[lock].key.value());
  }
  things.insert(things.end(), dungeon.treasure.begin(), dungeon.treasure.end());
  things.insert(things.end(), dungeon.enemies.begin(), dungeon.enemies.end());
  for (const CellId thing : things)
    ASSERT_TRUE(all[thing] && std::ranges::count(things, thing) == 1);
}

TEST(Dungeon, TenThousandCanBeWonAndOnlyThroughEveryLock) {
  for (Seed seed = 0; seed < 10'000; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    const DungeonOptions options = random_dungeon_options(seed);
    const Dungeon dungeon = make_dungeon(options, {.threads = 1});
    ASSERT_EQ(dungeon.locks.size(), options.locks);
    ASSERT_NO_FATAL_FAILURE(check_is_sealed(dungeon.map.walls));
    ASSERT_NO_FATAL_FAILURE(check_doors_span_corridors(dungeon, options.corridor_width));
    ASSERT_NO_FATAL_FAILURE(check_quest(dungeon));
  }
}

TEST(Dungeon, TheSolutionIsShortestWhereverTheKeysLie) {
  int lost = 0;
  for (Seed seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Dungeon dungeon = make_dungeon({.size = {41, 25}, .seed = seed, .loops = 100, .locks = 3});
    Random random(seed);
    // As an editor might: more locks, on any door, with keys anywhere.
    for (DungeonDoor& door : dungeon.doors) {
      if (door.kind != DoorKind::Plain || dungeon.locks.size() == 6 || random.below(4) > 0)
        continue;
      door = {door.squares, door.leads_east, DoorKind::Locked,
              static_cast<std::uint32_t>(dungeon.locks.size())};
      dungeon.locks.push_back({"more", dungeon.map.ends.start});
    }
    for (DungeonLock& lock : dungeon.locks) {
      if (random.below(3) == 0) lock.key = random.take_from(dungeon.enemies);
      if (dungeon.enemies.empty()) break;
    }
    const PlainPlayer player(dungeon);
    if (const std::optional<std::size_t> steps = player.steps_to_win()) {
      const Route route = solve(dungeon);
      ASSERT_TRUE(player.wins_by(route));
      ASSERT_EQ(route.size(), *steps + 1);
    } else {
      ++lost;
      ASSERT_THROW(solve(dungeon), Error);
    }
  }
  EXPECT_GT(lost, 40);
  EXPECT_LT(lost, 360);
}

TEST(Dungeon, TooManyOrdersOfKeysStillGiveAWayAndSaySo) {
  constexpr std::uint32_t kLocks = 24;
  Dungeon dungeon = make_dungeon({.size = {61, 41}, .seed = 1, .locks = kLocks});
  const DungeonRoom& first = dungeon.rooms.front();
  // All lie in the first room, where they can be taken in any order.
  for (std::uint32_t lock = 0; lock < kLocks; ++lock) {
    const Position corner = first.squares.corner;
    const std::int64_t x = corner.x + lock % first.squares.size.width;
    const std::int64_t y = corner.y + lock / first.squares.size.width % first.squares.size.height;
    dungeon.map.walls.set(static_cast<std::uint32_t>(x), static_cast<std::uint32_t>(y), false);
    dungeon.locks[lock].key = static_cast<CellId>(y * 61 + x);
  }
  std::string remarks;
  const Route route = solve(dungeon, {.note = [&](std::string_view text) { remarks += text; }});
  EXPECT_TRUE(PlainPlayer(dungeon).wins_by(route));
  EXPECT_NE(remarks.find("may be a shorter way"), std::string::npos);
}

TEST(Dungeon, AsManyRoomsAndLocksAsFitAreMade) {
  for (Seed seed = 0; seed < 50; ++seed) {
    // 23x17 squares hold 4 by 3 rooms of 3x3, with a corridor between each two.
    for (const std::uint32_t rooms : {2U, 7U, 12U}) {
      const Dungeon dungeon =
          make_dungeon({.size = {23, 17}, .seed = seed, .rooms = rooms, .locks = rooms - 1});
      ASSERT_EQ(dungeon.rooms.size(), rooms);
      ASSERT_NO_FATAL_FAILURE(check_quest(dungeon));
    }
  }
  EXPECT_THROW(make_dungeon({.size = {23, 17}, .rooms = 13}), Error);
  EXPECT_THROW(make_dungeon({.size = {23, 17}, .locks = 12}), Error);
}

TEST(Dungeon, ThreadsChangeNothing) {
  const DungeonOptions options{.size = {700, 500}, .seed = 5, .ruin = 50};
  EXPECT_EQ(make_dungeon(options, {.threads = 1}), make_dungeon(options, {.threads = 4}));
}

}  // namespace
}  // namespace mizmaze
