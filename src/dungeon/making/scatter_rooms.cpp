#include "dungeon/making/scatter_rooms.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/random.hpp"
#include "base/work.hpp"

namespace mizmaze {
namespace {

// Sides are in sites.
constexpr std::uint32_t kSmallestSide = 2;
constexpr std::uint32_t kSmallestShapedSide = 3;

/// With a free site between each two.
std::uint32_t smallest_rooms_along(std::uint32_t sites) {
  return (sites + 1) / (kSmallestSide + 1);
}

bool has_ports_in_the_middle(RoomShape shape) {
  return shape != RoomShape::Rectangle && shape != RoomShape::Hall;
}

/// A shape and a size, of at most `space`.
PlannedRoom draw_room(const DungeonOptions& options, std::uint32_t longest, Size space,
                      Random& random) {
  RoomShape shape = options.shapes[random.below(static_cast<std::uint32_t>(options.shapes.size()))];
  std::uint32_t shortest = std::max(kSmallestSide, (longest + 1) * 2 / 5);
  if (shape != RoomShape::Rectangle) shortest = std::min(longest, shortest + 1);
  if (shape == RoomShape::Cavern) {
    shortest += shortest / 2;
    longest += longest / 2;
  }
  Size size{std::min(space.width, shortest + random.below(longest - shortest + 1)),
            std::min(space.height, shortest + random.below(longest - shortest + 1))};
  if (std::min(size.width, size.height) < kSmallestShapedSide) shape = RoomShape::Rectangle;
  if (shape == RoomShape::Round || shape == RoomShape::Cross)
    size.width = size.height =
        std::min({std::max(size.width, size.height), space.width, space.height});
  // With an odd number of sites, a corridor meets the shape on its axis.
  if (has_ports_in_the_middle(shape) && shape != RoomShape::Cavern)
    size = {(size.width - 1) | 1, (size.height - 1) | 1};
  return {{{}, size}, shape};
}

/// Throws rooms at the map until there are enough, or until there is hardly any space left.
std::vector<PlannedRoom> throw_rooms(const DungeonOptions& options, std::uint32_t longest,
                                     Size space, Random& random, const Context& context) {
  constexpr std::uint32_t kPlacesForEachRoom = 12;
  constexpr std::uint64_t kSitesForEachRoom = 12;
  const std::uint64_t draws = 16 + space.area() / kSitesForEachRoom;
  const std::uint64_t wanted_area = space.area() * options.density / 100;
  // It has a margin of one site, and rooms take the sites round them too.
  BitPlane taken({space.width + 2, space.height + 2});
  const auto is_clear = [&](Bounds places) {
    for (std::uint32_t y = 0; y < places.size.height; ++y) {
      for (std::uint32_t x = 0; x < places.size.width; ++x) {
        if (is_set_at(taken, {places.corner.x + x + 1, places.corner.y + y + 1})) return false;
      }
    }
    return true;
  };
  std::vector<PlannedRoom> rooms;
  std::uint64_t area = 0;
  Pace pace(context, "placing rooms", draws);
  for (std::uint64_t draw = 0; draw < draws; ++draw) {
    pace.tick();
    if (options.rooms ? rooms.size() == *options.rooms : area >= wanted_area && rooms.size() > 1)
      break;
    PlannedRoom room = draw_room(options, longest, space, random);
    const Size size = room.places.size;
    for (std::uint32_t place = 0; place < kPlacesForEachRoom; ++place) {
      room.places.corner = {random.below(space.width - size.width + 1),
                            random.below(space.height - size.height + 1)};
      if (!is_clear(room.places)) continue;
      set_squares(taken, {room.places.corner, {size.width + 2, size.height + 2}});
      area += size.area();
      rooms.push_back(room);
      break;
    }
  }
  return rooms;
}

/// The smallest rooms in rows and columns, for when chance does not find enough space.
std::vector<PlannedRoom> pack_rooms(std::uint32_t count, Size space, Random& random) {
  const Size slots{smallest_rooms_along(space.width), smallest_rooms_along(space.height)};
  std::vector<std::uint32_t> unused(static_cast<std::size_t>(slots.area()));
  std::iota(unused.begin(), unused.end(), 0);
  std::vector<PlannedRoom> rooms(count);
  for (PlannedRoom& room : rooms) {
    const std::uint32_t slot = random.take_from(unused);
    const Position place{slot % slots.width, slot / slots.width};
    room.places = {{place.x * (kSmallestSide + 1), place.y * (kSmallestSide + 1)},
                   {kSmallestSide, kSmallestSide}};
  }
  return rooms;
}

void choose_ports(PlannedRoom& room, const SiteGrid& sites, Random& random) {
  const auto along = [&](std::uint32_t length) -> std::int64_t {
    if (has_ports_in_the_middle(room.shape)) return length / 2;
    // A door in a corner looks like a mistake.
    return length > 2 ? 1 + random.below(length - 2) : random.below(length);
  };
  const auto [left, top] = room.places.corner;
  const auto [width, height] = room.places.size;
  room.ports = {
      sites.at({left + along(width), top}), sites.at({left + width - 1, top + along(height)}),
      sites.at({left + along(width), top + height - 1}), sites.at({left, top + along(height)})};
}

void mark_room(const PlannedRoom& room, RoomId id, SiteGrid& sites) {
  for_each_square(room.places, [&](Position place) {
    const SiteId site = sites.at(place);
    sites.set_room(site, id);
    if (place.x > room.places.corner.x) sites.open(site, West);
    if (place.y > room.places.corner.y) sites.open(site, North);
  });
}

}  // namespace

std::uint64_t most_rooms(const DungeonOptions& options) {
  const std::uint32_t pitch = options.corridor_width + 1;
  return std::uint64_t{smallest_rooms_along((options.size.width - 1) / pitch)} *
         smallest_rooms_along((options.size.height - 1) / pitch);
}

std::vector<PlannedRoom> scatter_rooms(const DungeonOptions& options, std::uint32_t fewest,
                                       SiteGrid& sites, const Context& context) {
  Random random(derive_seed(options.seed, Purpose::DungeonRooms));
  const Size space = sites.size();
  // On a small map, one room must not take all the space.
  const std::uint32_t modest = std::max(space.width, space.height) / 3;
  std::uint32_t longest =
      std::max(kSmallestSide, std::min(modest, (options.room_size + 1) / sites.pitch()));
  std::vector<PlannedRoom> rooms = throw_rooms(options, longest, space, random, context);
  DungeonOptions crowded = options;
  crowded.rooms = fewest;
  while (rooms.size() < fewest && longest >= kSmallestSide) {
    rooms = throw_rooms(crowded, longest, space, random, context);
    longest = longest * 3 / 4;
  }
  if (rooms.size() < fewest) rooms = pack_rooms(fewest, space, random);

  std::ranges::sort(rooms, {},
                    [&](const PlannedRoom& room) { return sites.at(room.places.corner); });
  for (RoomId id = 0; id < rooms.size(); ++id) {
    choose_ports(rooms[id], sites, random);
    mark_room(rooms[id], id, sites);
  }
  return rooms;
}

}  // namespace mizmaze
