#include "cave/chosen_ends.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "analysis/jumper.hpp"
#include "analysis/volume_level.hpp"
#include "base/errors.hpp"
#include "mizmaze/level.hpp"

namespace mizmaze {
namespace {

CellId floor_at_address(const Cave& cave, const CellAddress& address) {
  const auto [width, height] = cave.size();
  if (address.x >= width || address.y >= height || address.floor >= cave.depth) {
    throw bad_input("--ends: {},{},{} lies outside the cave, whose last cell is {},{},{}",
                    address.x, address.y, address.floor, width - 1, height - 1, cave.depth - 1);
  }
  const std::uint32_t row = address.floor * height + address.y;
  if (!cave.walls.get(address.x, row)) return row * width + address.x;
  throw bad_input("--ends: {},{}{} is wall; squares count from 0,0 at the top left", address.x,
                  address.y, cave.depth > 1 ? fmt::format(",{}", address.floor) : "");
}

/// Of the cells that count: the first and the last, or for sides the leftmost and the rightmost.
Ends outermost_ends(const Cave& cave, EndsRule rule, const std::function<bool(CellId)>& counts) {
  using Rank = std::pair<std::uint32_t, CellId>;
  std::optional<std::pair<Rank, Rank>> range;
  for (CellId cell = 0; cell < cave.walls.size().area(); ++cell) {
    if (!counts(cell)) continue;
    const Rank rank{rule == EndsRule::Sides ? cell % cave.walls.width() : 0, cell};
    if (!range) range.emplace(rank, rank);
    range = {std::min(range->first, rank), std::max(range->second, rank)};
  }
  if (!range) throw bad_input("--ends: the cave has no room for them");
  return {range->first.second, {range->second.second}};
}

}  // namespace

Ends ends_in_volume(const Cave& cave, const EndsChoice& choice, const Context& context) {
  if (choice.rule == EndsRule::Cells)
    return {floor_at_address(cave, choice.start), {floor_at_address(cave, choice.goal)}};
  const std::optional<CellId> first = first_of_largest_hollow(cave, context);
  if (!first) throw bad_input("--ends: the map is all wall");
  const Field steps = volume_steps_from(cave, *first, context);
  return outermost_ends(cave, choice.rule, [&](CellId cell) { return steps[cell] != kNoValue; });
}

Ends ends_from_the_side(const Cave& cave, const EndsChoice& choice, const Context& context) {
  if (choice.rule == EndsRule::Longest) return find_level(cave, {}, context).ends;
  const Jumper jumper(cave);
  if (choice.rule != EndsRule::Cells) {
    return outermost_ends(cave, choice.rule,
                          [&](CellId cell) { return jumper.is_mid_ledge(jumper.place_of(cell)); });
  }
  const auto footing_at = [&](const CellAddress& address) {
    const CellId cell = floor_at_address(cave, address);
    Position below = jumper.place_of(cell);
    while (!jumper.is_footing(below)) ++below.y;
    if (below.y == address.y) return cell;
    throw bad_input("--ends: {},{} is in the air; one can stand below it, at {},{}", address.x,
                    address.y, below.x, below.y);
  };
  return {footing_at(choice.start), {footing_at(choice.goal)}};
}

}  // namespace mizmaze
