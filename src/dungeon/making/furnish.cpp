#include "dungeon/making/furnish.hpp"

#include <algorithm>
#include <cstdint>
#include <string>

#include "base/errors.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "dungeon/room_middle.hpp"

namespace mizmaze {
namespace {

class Furnisher {
 public:
  Furnisher(const Dungeon& dungeon, Seed seed)
      : rooms_(dungeon.rooms),
        taken_(dungeon.map.walls),
        random_(derive_seed(seed, Purpose::DungeonSpots)),
        space_(rooms_.size()) {
    for (RoomId room = 0; room < rooms_.size(); ++room) {
      for_each_square(rooms_[room].squares,
                      [&](Position square) { space_[room] += is_free(square) ? 1 : 0; });
      // Half stays free to walk on.
      space_[room] /= 2;
      // Nothing waits in the start's room.
      if (room > 0) roomy_.push_back(room);
    }
  }

  CellId take_middle(RoomId room) {
    return take(room, middle_of_room(taken_, rooms_[room]).value());
  }

  std::uint64_t space_for_spots() const {
    std::uint64_t space = 0;
    for (const RoomId room : roomy_) space += space_[room];
    return space;
  }

  bool has_space(RoomId room) const { return space_[room] > 0; }

  CellId take_any(RoomId room) {
    const Bounds squares = rooms_[room].squares;
    const auto count = static_cast<std::uint32_t>(squares.size.area());
    while (true) {
      const std::uint32_t index = random_.below(count);
      const Position square{squares.corner.x + index % squares.size.width,
                            squares.corner.y + index / squares.size.width};
      if (is_free(square)) return take(room, square);
    }
  }

  /// The later of two draws, so a room's chance grows with its depth.
  RoomId draw_deep_room() {
    while (true) {
      const auto count = static_cast<std::uint32_t>(roomy_.size());
      const std::uint32_t first = random_.below(count);
      const auto room = roomy_.begin() + std::max(first, random_.below(count));
      if (has_space(*room)) return *room;
      roomy_.erase(room);
    }
  }

 private:
  bool is_free(Position square) const { return is_floor_square(taken_, square); }

  CellId take(RoomId room, Position square) {
    set_square(taken_, square);
    if (space_[room] > 0) --space_[room];
    return cell_of_square(taken_, square);
  }

  const std::vector<DungeonRoom>& rooms_;
  BitPlane taken_;
  Random random_;
  /// By room: how many more things it can hold.
  std::vector<std::uint32_t> space_;
  /// The rooms that may still have space, in their order.
  std::vector<RoomId> roomy_;
};

}  // namespace

void furnish(Dungeon& dungeon, const Furnishings& furnishings, const DungeonOptions& options) {
  const auto rooms = static_cast<RoomId>(dungeon.rooms.size());
  Furnisher furnisher(dungeon, options.seed);
  dungeon.map.ends.start = furnisher.take_middle(0);
  dungeon.map.ends.goals = {furnisher.take_middle(rooms - 1)};
  for (const RoomId room : furnishings.key_rooms)
    dungeon.locks.push_back(
        {std::to_string(dungeon.locks.size() + 1), furnisher.take_middle(room)});

  const std::uint64_t space = furnisher.space_for_spots();
  const std::uint64_t asked =
      std::uint64_t{options.treasure.value_or(0)} + options.enemies.value_or(0);
  if (asked > space) {
    throw bad_input(
        "--treasure and --enemies ask for {} places, and the rooms have {}\n"
        "ask for fewer, or use a larger --size",
        with_commas(asked), with_commas(space));
  }
  const std::uint64_t treasure = options.treasure
                                     ? *options.treasure
                                     : std::min<std::uint64_t>((rooms + 1) / 3, space - asked);
  const std::uint64_t enemies =
      options.enemies ? *options.enemies : std::min<std::uint64_t>(rooms - 1, space - treasure);
  for (const RoomId room : furnishings.vaults) {
    if (dungeon.treasure.size() < treasure && furnisher.has_space(room))
      dungeon.treasure.push_back(furnisher.take_any(room));
  }
  while (dungeon.treasure.size() < treasure)
    dungeon.treasure.push_back(furnisher.take_any(furnisher.draw_deep_room()));
  while (dungeon.enemies.size() < enemies)
    dungeon.enemies.push_back(furnisher.take_any(furnisher.draw_deep_room()));
}

}  // namespace mizmaze
