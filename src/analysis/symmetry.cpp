#include "analysis/symmetry.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

#include "base/errors.hpp"

namespace mizmaze {

bool suits(Arena arena, Size size) {
  const bool turns_by_quarters = arena.players == 4 && arena.symmetry == Symmetry::Rotate;
  return (arena.players == 2 || arena.players == 4) &&
         (!turns_by_quarters || size.width == size.height);
}

std::array<CellId, 4> twins_of(CellId cell, Size size, Arena arena) {
  const std::uint32_t left = cell % size.width;
  const std::uint32_t top = cell / size.width;
  const std::uint32_t right = size.width - 1 - left;
  const std::uint32_t bottom = size.height - 1 - top;
  const auto at = [&](std::uint32_t x, std::uint32_t y) { return y * size.width + x; };
  const bool is_mirrored = arena.symmetry == Symmetry::Mirror;
  if (arena.players == 2) {
    const CellId twin = at(right, is_mirrored ? top : bottom);
    return {cell, twin, cell, twin};
  }
  if (is_mirrored) return {cell, at(right, top), at(right, bottom), at(left, bottom)};
  return {cell, at(bottom, left), at(right, bottom), at(top, right)};
}

std::uint32_t gap_to_twins(CellId cell, Size size, Arena arena) {
  const auto apart = [](std::uint32_t a, std::uint32_t b) { return a > b ? a - b : b - a; };
  const std::array<CellId, 4> twins = twins_of(cell, size, arena);
  std::uint32_t gap = std::numeric_limits<std::uint32_t>::max();
  for (std::uint32_t player = 1; player < arena.players; ++player) {
    const CellId twin = twins.at(player);
    gap = std::min(gap, apart(cell % size.width, twin % size.width) +
                            apart(cell / size.width, twin / size.width));
  }
  return gap;
}

bool is_fair(const Cave& cave) {
  const Arena arena = cave.arena.value();
  const Size size = cave.size();
  const auto is_wall = [&](CellId cell) {
    return cave.walls.get(cell % size.width, cell / size.width);
  };
  for (std::uint64_t index = 0; index < size.area(); ++index) {
    const auto cell = static_cast<CellId>(index);
    for (const CellId twin : twins_of(cell, size, arena)) {
      if (is_wall(twin) != is_wall(cell)) return false;
    }
  }
  if (!cave.ends.start) return false;
  const std::array<CellId, 4> starts = twins_of(*cave.ends.start, size, arena);
  return std::is_permutation(starts.begin() + 1, starts.begin() + arena.players,
                             cave.ends.goals.begin(), cave.ends.goals.end());
}

void ask_for_twins(SpotRequest& request, const Cave& cave, const Field& distance) {
  // Twins that lie closer would make one heap of treasure.
  constexpr std::uint32_t kLeastGoodGap = 8;
  const Arena arena = cave.arena.value();
  const Size size = cave.size();
  if (request.count % arena.players != 0) {
    throw bad_input("--spots {} cannot be shared by {} players; use a multiple of {}",
                    request.count, arena.players, arena.players);
  }
  request.goals = cave.ends.goals;
  request.set_of = [=](CellId cell) {
    const std::array<CellId, 4> twins = twins_of(cell, size, arena);
    return std::vector(twins.begin(), twins.begin() + arena.players);
  };
  request.fit_of = [=, &distance, fit_alone = std::move(request.fit_of)](CellId cell) {
    const auto is_out_of_reach = [&](CellId twin) { return distance[twin] == kNoValue; };
    const std::uint32_t gap = gap_to_twins(cell, size, arena);
    if (gap == 0 || std::ranges::any_of(twins_of(cell, size, arena), is_out_of_reach))
      return Fit::None;
    return gap < kLeastGoodGap ? Fit::Poor : fit_alone(cell);
  };
}

}  // namespace mizmaze
