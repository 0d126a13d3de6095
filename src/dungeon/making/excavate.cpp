#include "dungeon/making/excavate.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "analysis/floor_regions.hpp"
#include "base/random.hpp"
#include "base/work.hpp"
#include "grid/smooth_noise.hpp"
#include "mizmaze/make_cave.hpp"

namespace mizmaze {
namespace {

/// Twice the way from the middle of some squares to the middle of one, which is a whole number.
Position doubled_offset(Bounds squares, Position square) {
  return {std::abs(2 * (square.x - squares.corner.x) + 1 - squares.size.width),
          std::abs(2 * (square.y - squares.corner.y) + 1 - squares.size.height)};
}

bool is_in_shape(RoomShape shape, Bounds squares, Position square, std::int64_t pitch) {
  const std::int64_t width = squares.size.width;
  const std::int64_t height = squares.size.height;
  const auto [across, down] = doubled_offset(squares, square);
  // The squares between this one and the nearer side.
  const std::int64_t from_side = (width - 1 - across) / 2;
  const std::int64_t from_end = (height - 1 - down) / 2;
  const std::int64_t shorter = std::min(width, height);
  switch (shape) {
    case RoomShape::Round:
      return across * across + down * down <= width * (width - 1);
    case RoomShape::Octagon:
      return from_side + from_end >= shorter * 3 / 10;
    case RoomShape::Cross:
      return std::max(from_side, from_end) >= shorter / 4 + (shorter > 8 ? 1 : 0);
    case RoomShape::Hall: {
      // Pillars stand where the lines between sites cross, so no corridor runs into one.
      const bool is_post = (from_side + 1) % pitch == 0 && (from_end + 1) % pitch == 0;
      return !is_post || (width > height ? from_end : from_side) != pitch - 1;
    }
    default:
      return true;
  }
}

/// Random walls that thicken toward the rim of each cavern, smoothed by the cave rule.
BitPlane grow_caverns(const SiteGrid& sites, std::span<const PlannedRoom> rooms, BitPlane rock,
                      Seed seed, const Context& context) {
  constexpr std::int64_t kFillInMiddle = 22;
  constexpr std::int64_t kMoreFillAtRim = 28;
  Random random(derive_seed(seed, Purpose::DungeonCaverns));
  for (const PlannedRoom& room : rooms) {
    if (room.shape != RoomShape::Cavern) continue;
    const Bounds squares = sites.squares_of(room.places);
    for_each_square(squares, [&](Position square) {
      const Position offset = doubled_offset(squares, square);
      const Position percent{100 * offset.x / squares.size.width,
                             100 * offset.y / squares.size.height};
      const std::int64_t outward = (percent.x * percent.x + percent.y * percent.y) / 100;
      set_square(rock, square, random.below(100) < kFillInMiddle + kMoreFillAtRim * outward / 100);
    });
  }
  return make_cave({.from = std::move(rock),
                    .passes = {{5, -1, 2}},
                    .edge = CaveEdge::Solid,
                    .connect = Connect::None},
                   context)
      .walls;
}

void excavate_room(const PlannedRoom& room, const SiteGrid& sites, BitPlane& walls) {
  const Bounds squares = sites.squares_of(room.places);
  if (room.shape == RoomShape::Rectangle) return set_squares(walls, squares, false);
  if (room.shape != RoomShape::Cavern) {
    for_each_square(squares, [&](Position square) {
      if (is_in_shape(room.shape, squares, square, sites.pitch())) set_square(walls, square, false);
    });
  }
  if (room.shape == RoomShape::Hall) return;
  // Each corridor goes on to the middle, whatever rock the shape has left in its way.
  const Position middle = room.middle();
  for (const Side side : {North, East, South, West}) {
    if (!sites.is_open(room.ports[side], side)) continue;
    const Position port = sites.place_of(room.ports[side]);
    const Bounds lane{{std::min(port.x, middle.x), std::min(port.y, middle.y)},
                      {static_cast<std::uint32_t>(std::abs(port.x - middle.x)) + 1,
                       static_cast<std::uint32_t>(std::abs(port.y - middle.y)) + 1}};
    set_squares(walls, sites.squares_of(lane), false);
  }
}

/// How many of the eight squares round a wall are floor, or 0 unless those are all in one run that
/// touches a side. A wall like that can fall without joining anything.
int exposure_of(const BitPlane& walls, Position square) {
  int floor = 0;
  int runs = 0;
  bool touches_side = false;
  const auto corner_after = [&](unsigned side) {
    return is_floor_square(walls, square_beside(square_beside(square, side), side + 1));
  };
  bool was_floor = corner_after(West);
  for (const Side side : {North, East, South, West}) {
    const bool is_side_floor = is_floor_square(walls, square_beside(square, side));
    touches_side |= is_side_floor;
    for (const bool is_floor : {is_side_floor, corner_after(side)}) {
      floor += is_floor ? 1 : 0;
      runs += is_floor && !was_floor ? 1 : 0;
      was_floor = is_floor;
    }
  }
  return runs == 1 && touches_side ? floor : 0;
}

}  // namespace

BitPlane excavate(const SiteGrid& sites, std::span<const PlannedRoom> rooms,
                  const DungeonOptions& options, const Context& context) {
  BitPlane walls(options.size);
  walls.invert();
  const bool has_caverns = std::ranges::count(rooms, RoomShape::Cavern, &PlannedRoom::shape) > 0;
  if (has_caverns) walls = grow_caverns(sites, rooms, std::move(walls), options.seed, context);
  for (const PlannedRoom& room : rooms) excavate_room(room, sites, walls);
  for (SiteId site = 0; site < sites.id_count(); ++site) {
    if (!sites.is_free(site) || !sites.is_dug(site)) continue;
    set_squares(walls, sites.squares_of(site), false);
    for (const Side side : {North, East, South, West}) {
      if (sites.is_open(site, side))
        set_squares(walls, sites.squares_of(SiteSide{site, side}), false);
    }
  }
  if (!has_caverns) return walls;
  // The cave rule leaves pockets.
  const FloorRegions regions(walls, Wrap::None, context);
  regions.keep_only(regions.largest(), walls);
  return walls;
}

void crumble(Dungeon& dungeon, const DungeonOptions& options, const Context& context) {
  constexpr std::uint32_t kPatchWidth = 14;
  constexpr std::uint32_t kRounds = 2;
  constexpr int kChanceForEachNeighbor = 14;
  BitPlane& walls = dungeon.map.walls;
  BitPlane spared(walls.size());
  for (const DungeonDoor& door : dungeon.doors) set_squares(spared, with_margin(door.squares, 1));
  const SmoothNoise soundness(derive_seed(options.seed, Purpose::DungeonRuin), walls.size(),
                              kPatchWidth);
  const auto threshold = static_cast<std::int32_t>(options.ruin) * SmoothNoise::kRange / 100;
  Random random(derive_seed(options.seed, Purpose::DungeonRuin, 1));
  for (std::uint32_t round = 0; round < kRounds; ++round) {
    // Only what was bare before may fall, or the ruin would run off toward the bottom right.
    const BitPlane before = walls;
    for (std::uint32_t y = 1; y + 1 < walls.height(); ++y) {
      report(context, "crumbling", std::uint64_t{round} * walls.height() + y,
             std::uint64_t{kRounds} * walls.height());
      for (std::uint32_t x = 1; x + 1 < walls.width(); ++x) {
        if (!walls.get(x, y) || spared.get(x, y)) continue;
        const int chance = kChanceForEachNeighbor * exposure_of(before, {x, y});
        if (chance > 0 && soundness.at(x, y) < threshold &&
            std::cmp_less(random.below(100), chance) && exposure_of(walls, {x, y}) > 0)
          walls.set(x, y, false);
      }
    }
  }
  dungeon.is_ruined = true;
}

}  // namespace mizmaze
