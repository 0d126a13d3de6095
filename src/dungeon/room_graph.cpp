#include "dungeon/room_graph.hpp"

#include <algorithm>
#include <utility>

#include "base/large_vector.hpp"
#include "base/work.hpp"
#include "dungeon/keys.hpp"
#include "grid/squares.hpp"

namespace mizmaze {
namespace {

/// Numbers the corridors that hang together with this square, and returns the rooms that they meet.
std::vector<std::int32_t> flood_passage(const BitPlane& walls, const Field& room_of, Position first,
                                        std::int32_t number, Field& passage_of) {
  std::vector<std::int32_t> rooms;
  std::vector<Position> waiting{first};
  passage_of[cell_of_square(walls, first)] = number;
  while (!waiting.empty()) {
    const Position square = waiting.back();
    waiting.pop_back();
    for (const Side side : {North, East, South, West}) {
      const Position next = square_beside(square, side);
      if (!is_floor_square(walls, next)) continue;
      const CellId cell = cell_of_square(walls, next);
      if (room_of[cell] != kNoValue) {
        rooms.push_back(room_of[cell]);
      } else if (std::exchange(passage_of[cell], number) == kNoValue) {
        waiting.push_back(next);
      }
    }
  }
  std::ranges::sort(rooms);
  rooms.erase(std::ranges::unique(rooms).begin(), rooms.end());
  return rooms;
}

std::vector<RoomGraph::RoomFacts> measure_rooms(const Dungeon& dungeon, const Field& room_of,
                                                const Context& context) {
  std::vector<RoomGraph::RoomFacts> rooms(dungeon.rooms.size());
  if (!dungeon.map.ends.start) return rooms;
  const Field zones = zones_from(dungeon, *dungeon.map.ends.start, context);
  const Field steps = steps_past_locks(dungeon, *dungeon.map.ends.start, context);
  for (CellId cell = 0; cell < steps.size(); ++cell) {
    if (room_of[cell] == kNoValue || steps[cell] == kNoValue) continue;
    RoomGraph::RoomFacts& room = rooms[room_of[cell]];
    if (room.depth == kNoValue || steps[cell] < room.depth) room = {steps[cell], zones[cell]};
  }
  return rooms;
}

}  // namespace

RoomGraph::RoomGraph(const Dungeon& dungeon, const Context& context) {
  const BitPlane& walls = dungeon.map.walls;
  const Field room_of = rooms_by_cell(dungeon);
  rooms = measure_rooms(dungeon, room_of, context);

  // A niche in a ruin is a stretch of floor outside the rooms too. Only those with a door, or with
  // a second room, are passages.
  Field stretch_of = large_vector(room_of.size(), kNoValue);
  std::vector<std::vector<std::int32_t>> stretches;
  Pace pace(context, "following corridors", room_of.size());
  for_each_square({{}, walls.size()}, [&](Position square) {
    pace.tick();
    const CellId cell = cell_of_square(walls, square);
    if (!is_floor_square(walls, square) || room_of[cell] != kNoValue ||
        stretch_of[cell] != kNoValue)
      return;
    const auto number = static_cast<std::int32_t>(stretches.size());
    stretches.push_back(flood_passage(walls, room_of, square, number, stretch_of));
  });
  std::vector<std::int32_t> passage_of_stretch(stretches.size(), kNoValue);
  const auto as_passage = [&](std::size_t stretch) {
    if (passage_of_stretch[stretch] == kNoValue) {
      passage_of_stretch[stretch] = static_cast<std::int32_t>(passages.size());
      passages.push_back(stretches[stretch]);
    }
    return passage_of_stretch[stretch];
  };
  for (std::size_t stretch = 0; stretch < stretches.size(); ++stretch) {
    if (stretches[stretch].size() > 1) as_passage(stretch);
  }

  for (const DungeonDoor& door : dungeon.doors) {
    DoorFacts& facts = doors.emplace_back();
    for_each_square(door.squares, [&](Position square) {
      const std::int32_t stretch = stretch_of[cell_of_square(walls, square)];
      if (stretch != kNoValue) facts.passage = as_passage(static_cast<std::size_t>(stretch));
      const Side ahead = door.leads_east ? East : South;
      for (const Position next : {square_beside(square, ahead), square_beside(square, ahead + 2)}) {
        if (is_floor_square(walls, next))
          facts.room = std::max(facts.room, room_of[cell_of_square(walls, next)]);
      }
    });
  }
}

Field rooms_by_cell(const Dungeon& dungeon) {
  const BitPlane& walls = dungeon.map.walls;
  Field room_of = large_vector(static_cast<std::size_t>(walls.size().area()), kNoValue);
  for (std::size_t room = dungeon.rooms.size(); room-- > 0;) {
    for_each_square(dungeon.rooms[room].squares, [&](Position square) {
      room_of[cell_of_square(walls, square)] = static_cast<std::int32_t>(room);
    });
  }
  return room_of;
}

}  // namespace mizmaze
