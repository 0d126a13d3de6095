#include "formats/tiled/reading/dungeon_marks.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "base/errors.hpp"
#include "base/sort_stably.hpp"
#include "base/text.hpp"
#include "formats/tiled/document/document.hpp"
#include "grid/names.hpp"
#include "grid/squares.hpp"

namespace mizmaze {
namespace {

/// Empty if the mark is off the map.
std::optional<Bounds> squares_on_map(const OpenMap& map, const MapMark& mark) {
  const auto [corner, size] = map.squares_of(mark);
  const Position first{std::max<std::int64_t>(corner.x, 0), std::max<std::int64_t>(corner.y, 0)};
  const Position end{std::min<std::int64_t>(corner.x + size.width, map.frame.size.width),
                     std::min<std::int64_t>(corner.y + size.height, map.frame.size.height)};
  if (first.x >= end.x || first.y >= end.y) return std::nullopt;
  return Bounds{
      first,
      {static_cast<std::uint32_t>(end.x - first.x), static_cast<std::uint32_t>(end.y - first.y)}};
}

/// The walls beside it tell best, since a door that was moved keeps its old property.
bool door_leads_east(const OpenMap& map, const MapMark& mark, const Bounds& squares) {
  const Position first = squares.corner;
  const Position last{first.x + squares.size.width - 1, first.y + squares.size.height - 1};
  const bool is_open_across =
      map.is_floor(square_beside(first, West)) && map.is_floor(square_beside(last, East));
  const bool is_open_down =
      map.is_floor(square_beside(first, North)) && map.is_floor(square_beside(last, South));
  if (is_open_across != is_open_down) return is_open_across;
  if (squares.size.width != squares.size.height) return squares.size.width < squares.size.height;
  return property_of(*mark.object, kDirectionProperty) == name_of(true, kDoorDirectionNames);
}

RoomShape shape_of_room(const MapMark& mark) {
  const std::string name = to_lower(property_of(*mark.object, kShapeProperty).value_or(""));
  const auto known = std::ranges::find(kRoomShapeNames, name);
  return known == kRoomShapeNames.end() ? RoomShape::Rectangle
                                        : static_cast<RoomShape>(known - kRoomShapeNames.begin());
}

/// The place in the dungeon's list of the lock that a door or a key belongs to. It is added if new.
std::uint32_t lock_for(const MapMark& mark, Dungeon& dungeon, const OpenMap& map) {
  const auto same_name = [&](const DungeonLock& lock) {
    return to_lower(lock.name) == to_lower(mark.label);
  };
  const auto index = std::ranges::find_if(dungeon.locks, same_name) - dungeon.locks.begin();
  if (index == Dungeon::kMostLocks)
    throw bad_input("{} has more than {} locks and keys of different names", map.name, index);
  if (index == std::ssize(dungeon.locks)) dungeon.locks.push_back({mark.label});
  return static_cast<std::uint32_t>(index);
}

void add_key(const MapMark& mark, CellId cell, Dungeon& dungeon, const OpenMap& map) {
  const std::uint32_t lock = lock_for(mark, dungeon, map);
  if (std::exchange(dungeon.locks[lock].key, cell)) {
    throw bad_input(
        "{} has two keys for the lock {}\n"
        "name each key as its lock, such as \"key red\" and \"lock red\"",
        map.name, in_quotes(mark.label));
  }
}

}  // namespace

bool is_dungeon_map(const OpenMap& map, const std::optional<MapFacts>& facts) {
  const auto has = [&](std::string_view type) {
    return std::ranges::count(map.marks, type, &MapMark::type) > 0;
  };
  return (facts && facts->is_dungeon) || (has("lock") && has("key"));
}

Dungeon dungeon_in_map(Cave walls_and_ends, const OpenMap& map,
                       const std::optional<MapFacts>& facts) {
  if (walls_and_ends.wrap != Wrap::None)
    throw bad_input("{} has locks and keys, which cannot be followed across its joined sides",
                    map.name);
  Dungeon dungeon{.map = std::move(walls_and_ends), .is_ruined = facts && facts->is_ruined};
  for (const MapMark& mark : map.marks) {
    const std::optional<Bounds> squares = squares_on_map(map, mark);
    if (!squares) continue;
    const CellId cell = cell_of_square(dungeon.map.walls, squares->corner);
    if (mark.type == "room") dungeon.rooms.push_back({*squares, shape_of_room(mark)});
    if (mark.type == "treasure") dungeon.treasure.push_back(cell);
    if (mark.type == "enemy") dungeon.enemies.push_back(cell);
    if (mark.type == "key") add_key(mark, cell, dungeon, map);
    const auto kind = std::ranges::find(kDoorKindNames, mark.type);
    if (kind == kDoorKindNames.end()) continue;
    DungeonDoor door{*squares, door_leads_east(map, mark, *squares),
                     static_cast<DoorKind>(kind - kDoorKindNames.begin())};
    if (door.kind == DoorKind::Locked) door.lock = lock_for(mark, dungeon, map);
    dungeon.doors.push_back(door);
  }
  sort_stably(dungeon.doors, {},
              [](const DungeonDoor& door) { return std::pair(door.kind, door.lock); });
  return dungeon;
}

}  // namespace mizmaze
