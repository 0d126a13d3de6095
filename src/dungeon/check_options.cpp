#include "dungeon/check_options.hpp"

#include <string_view>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "dungeon/making/scatter_rooms.hpp"

namespace mizmaze {
namespace {

void check_in_range(std::string_view option, std::uint32_t value, std::uint32_t least,
                    std::uint32_t most) {
  if (value < least || value > most)
    throw bad_input("--{} must be from {} to {}, and is {}", option, least, most, value);
}

void check_rooms_fit(const DungeonOptions& options) {
  const auto [width, height] = options.size;
  const std::uint64_t most = most_rooms(options);
  if (most < 2) {
    const std::uint32_t pitch = options.corridor_width + 1;
    throw bad_input("--size {}x{} is too small for two rooms; use at least {}x{}", width, height,
                    5 * pitch + 1, 2 * pitch + 1);
  }
  if (options.rooms > most) {
    throw bad_input("--rooms {}: at most {} fit in {}x{}; ask for fewer, or use a larger --size",
                    with_commas(*options.rooms), with_commas(most), width, height);
  }
  const std::uint32_t locks = options.locks.value_or(0);
  if (options.rooms && locks >= *options.rooms) {
    throw bad_input("--locks {} needs --rooms {} or more, since each lock shuts off a room", locks,
                    locks + 1);
  }
  if (locks >= most) {
    throw bad_input(
        "--locks {}: each shuts off a room, and at most {} fit in {}x{}\n"
        "ask for fewer, or use a larger --size",
        locks, most - 1, width, height);
  }
}

}  // namespace

void check_dungeon_options(const DungeonOptions& options) {
  limits::check_cells(limits::checked_size(options.size).area(), limits::kDungeonCells,
                      "a dungeon");
  check_in_range("density", options.density, 1, 100);
  check_in_range("room-size", options.room_size, kSmallestRoomSize, kLargestRoomSize);
  check_in_range("winding", options.winding, 0, 100);
  check_in_range("corridor-width", options.corridor_width, 1, kWidestDungeonCorridor);
  check_in_range("loops", options.loops, 0, 100);
  check_in_range("dead-ends", options.dead_ends, 0, 100);
  check_in_range("ruin", options.ruin, 0, 100);
  check_in_range("locks", options.locks.value_or(0), 0, Dungeon::kMostLocks);
  check_in_range("secrets", options.secrets, 0, 100);
  if (options.shapes.empty()) throw bad_input("--shapes needs at least one shape");
  if (options.rooms.value_or(2) < 2)
    throw bad_input("--rooms must be at least 2, for the start and the goal");
  check_rooms_fit(options);
}

}  // namespace mizmaze
