#include "dungeon/saved_dungeon.hpp"

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "dungeon/check_dungeon.hpp"
#include "dungeon/keys.hpp"
#include "dungeon/room_graph.hpp"
#include "figure/figure.hpp"
#include "grid/names.hpp"

namespace mizmaze {
namespace {

void write_squares(JsonWriter& json, const Bounds& squares) {
  json.key("x").number(squares.corner.x);
  json.key("y").number(squares.corner.y);
  json.key("width").number(squares.size.width);
  json.key("height").number(squares.size.height);
}

std::string value_or_null(std::int32_t value) {
  return value == kNoValue ? "null" : std::to_string(value);
}

void write_rooms(JsonWriter& json, const Dungeon& dungeon, const RoomGraph& graph) {
  json.key("rooms").open('[');
  for (std::size_t i = 0; i < dungeon.rooms.size(); ++i) {
    json.open('{');
    json.key("number").number(dungeon.rooms[i].number);
    json.key("shape").text(name_of(dungeon.rooms[i].shape, kRoomShapeNames));
    write_squares(json, dungeon.rooms[i].squares);
    json.key("depth").raw(value_or_null(graph.rooms[i].depth));
    json.key("zone").raw(value_or_null(graph.rooms[i].zone));
    json.close('}');
  }
  json.close(']');
  json.key("passages").open('[');
  for (const std::vector<std::int32_t>& rooms : graph.passages) json.numbers(rooms);
  json.close(']');
}

void write_doors(JsonWriter& json, const Dungeon& dungeon, const RoomGraph& graph) {
  json.key("doors").open('[');
  for (std::size_t i = 0; i < dungeon.doors.size(); ++i) {
    const DungeonDoor& door = dungeon.doors[i];
    json.open('{');
    json.key("kind").text(name_of(door.kind, kDoorKindNames));
    write_squares(json, door.squares);
    json.key("direction").text(name_of(door.leads_east, kDoorDirectionNames));
    if (door.kind == DoorKind::Locked) json.key("lock").number(door.lock);
    json.key("room").raw(value_or_null(graph.doors[i].room));
    json.key("passage").raw(value_or_null(graph.doors[i].passage));
    json.close('}');
  }
  json.close(']');
  const std::vector<std::vector<CellId>> cells = cells_of_locks(dungeon);
  json.key("locks").open('[');
  for (std::size_t i = 0; i < dungeon.locks.size(); ++i) {
    json.open('{');
    json.key("name").text(dungeon.locks[i].name);
    json.key("cells").numbers(cells[i]);
    json.key("key").raw(cell_or_null(dungeon.locks[i].key));
    json.close('}');
  }
  json.close(']');
}

void write_given_names(JsonWriter& json, const Dungeon& dungeon) {
  json.key("names").open('[');
  for (const auto& [type, cell, name] : dungeon.names) {
    json.open('{');
    json.key("type").text(type);
    json.key("cell").number(cell);
    json.key("name").text(name);
    json.close('}');
  }
  json.close(']');
}

Bounds read_squares(const FlatJson& json) {
  const auto read = [&](std::string_view key) { return json.number(key, 0, limits::kSide); };
  return {{read("x"), read("y")},
          {static_cast<std::uint32_t>(read("width")), static_cast<std::uint32_t>(read("height"))}};
}

DungeonRoom read_room(const FlatJson& json, std::int64_t place) {
  const std::int64_t number =
      json.has("number") ? json.number("number", 0, Dungeon::kHighestRoomNumber) : place + 1;
  return {read_squares(json), read_name<RoomShape>(json, "shape", kRoomShapeNames),
          static_cast<std::uint32_t>(number)};
}

DungeonDoor read_door(const FlatJson& json) {
  DungeonDoor door{read_squares(json), read_name<bool>(json, "direction", kDoorDirectionNames),
                   read_name<DoorKind>(json, "kind", kDoorKindNames)};
  if (door.kind == DoorKind::Locked)
    door.lock = static_cast<std::uint32_t>(json.number("lock", 0, Dungeon::kMostLocks - 1));
  return door;
}

}  // namespace

void save_dungeon(DungeonFigure figure, JsonWriter& json, const Context& context) {
  const Dungeon& dungeon = figure.subject();
  const Cave& map = dungeon.map;
  const Findings& findings = findings_of(figure, context);
  const RoomGraph graph(dungeon, context);
  write_heading(json, figure, "dungeon", map.size(), Wrap::None);
  json.key("ruined").raw(dungeon.is_ruined ? "true" : "false");
  json.key("start").raw(cell_or_null(map.ends.start));
  json.key("goal").raw(cell_or_null(map.ends.goal()));
  if (map.ends.goals.size() > 1) json.key("goals").numbers(map.ends.goals);
  write_rooms(json, dungeon, graph);
  write_doors(json, dungeon, graph);
  json.key("treasure").numbers(dungeon.treasure);
  json.key("enemies").numbers(dungeon.enemies);
  std::vector<CellId> spots = dungeon.treasure;
  spots.insert(spots.end(), dungeon.enemies.begin(), dungeon.enemies.end());
  json.key("spots").numbers(spots);
  write_given_names(json, dungeon);
  write_paths(json, findings);
  write_fields(json, findings);
  write_rows(json, StateRows(map.walls), context);
}

Dungeon read_saved_dungeon(const FlatJson& json) {
  Dungeon dungeon{.map = {.walls = std::move(read_rows(json, 2).planes().front())},
                  .is_ruined = json.is_true("ruined")};
  const Grid grid(dungeon.map.size());
  const auto cells_in = [&](const FlatJson& record, std::string_view key) {
    std::vector<CellId> cells;
    for (const std::int64_t cell : read_cells(record, key, grid))
      cells.push_back(static_cast<CellId>(cell));
    return cells;
  };
  for (const CellId cell : cells_in(json, "start")) dungeon.map.ends.start = cell;
  dungeon.map.ends.goals = cells_in(json, json.has("goals") ? "goals" : "goal");
  dungeon.treasure = cells_in(json, "treasure");
  dungeon.enemies = cells_in(json, "enemies");
  for (const FlatJson& room : json.records("rooms"))
    dungeon.rooms.push_back(read_room(room, std::ssize(dungeon.rooms)));
  for (const FlatJson& given : json.records("names")) {
    for (const CellId cell : cells_in(given, "cell"))
      dungeon.names.push_back(
          {std::string(given.text("type")), cell, std::string(given.text("name"))});
  }
  for (const FlatJson& door : json.records("doors")) dungeon.doors.push_back(read_door(door));
  const std::span<const FlatJson> locks = json.records("locks");
  for (const FlatJson& record : locks) {
    DungeonLock& lock = dungeon.locks.emplace_back();
    lock.name = record.has("name") ? record.text("name") : std::to_string(dungeon.locks.size());
    for (const CellId cell : cells_in(record, "key")) lock.key = cell;
  }
  check_dungeon(dungeon);

  // A lock's cells repeat what its doors say, so an edit of only one of them is ambiguous.
  const std::vector<std::vector<CellId>> cells = cells_of_locks(dungeon);
  for (std::size_t i = 0; i < locks.size(); ++i) {
    std::vector<CellId> listed = cells_in(locks[i], "cells");
    std::erase_if(listed, [&](CellId cell) {
      return dungeon.map.walls.get(cell % grid.width(), cell / grid.width());
    });
    if (locks[i].has("cells") && listed != cells[i]) {
      throw bad_input(
          "the \"cells\" of the lock {} are not where \"doors\" has it; change both, or leave the "
          "cells out",
          in_quotes(dungeon.locks[i].name));
    }
  }
  return dungeon;
}

}  // namespace mizmaze
