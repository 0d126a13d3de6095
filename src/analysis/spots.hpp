#pragma once

#include <algorithm>
#include <bit>
#include <compare>
#include <cstdint>
#include <functional>
#include <queue>
#include <span>
#include <vector>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "grid/graph.hpp"
#include "mizmaze/field.hpp"

// Places that lie far from each other. `Ways` is a `Graph`, or has its `size` and `for_each_step`.

namespace mizmaze {

/// How well a cell suits a start, a goal or a spot. The value multiplies the cell's distance.
enum class Fit : std::uint8_t { None, Poor, Good };
using FitOfCell = std::function<Fit(CellId)>;

/// A cell, and how good a place it is to put something.
struct RatedCell {
  std::int64_t merit = 0;
  CellId cell = 0;

  auto operator<=>(const RatedCell&) const = default;
};

/// The farthest of these cells, where a poor one counts as half as far.
inline RatedCell best_place(const Field& distance, const FitOfCell& fit_of, CellId begin,
                            CellId end) {
  RatedCell best{.merit = -1, .cell = begin};
  for (CellId cell = begin; cell < end; ++cell) {
    const std::int64_t steps = distance[cell];
    if (2 * steps <= best.merit) continue;
    const std::int64_t merit = steps * static_cast<int>(fit_of(cell));
    if (merit > best.merit) best = {merit, cell};
  }
  return best;
}

inline CellId farthest_place(const Field& distance, const FitOfCell& fit_of) {
  return best_place(distance, fit_of, 0, static_cast<CellId>(distance.size())).cell;
}

/// Lowers each distance to that from one more source.
template <typename Ways>
void add_source(const Ways& ways, Node source, Field& distance, Pace& pace) {
  std::queue<Node> front({source});
  distance[source] = 0;
  for (; !front.empty(); front.pop()) {
    pace.tick();
    const std::int32_t steps = distance[front.front()] + 1;
    ways.for_each_step(front.front(), [&](Step step) {
      if (distance[step.to] <= steps) return;
      distance[step.to] = steps;
      front.push(step.to);
    });
  }
}

struct SpotRequest {
  std::uint32_t count = 0;
  /// What the spots keep away from, besides the sources of the distances.
  std::span<const CellId> goals;
  FitOfCell fit_of;
  /// The spots that come together with one, itself included. Left out, it comes alone.
  std::function<std::vector<CellId>(CellId)> set_of;
};

/// Puts each spot as far as can be from the ends and from the spots before it. Distances only
/// fall, so a heap of each block's best place needs updating only at its top.
template <typename Ways>
std::vector<CellId> spread_spots(const Ways& ways, Field distance, const SpotRequest& request,
                                 const Context& context) {
  constexpr CellId kBlock = 256;
  Pace pace(context, "placing spots",
            std::uint64_t{ways.size()} * (1 + std::bit_width(request.count)));
  for (const CellId goal : request.goals) add_source(ways, goal, distance, pace);
  const auto best_in_block_of = [&](CellId cell) {
    const CellId begin = cell - cell % kBlock;
    return best_place(distance, request.fit_of, begin, std::min(begin + kBlock, ways.size()));
  };
  std::priority_queue<RatedCell> places;
  for (CellId cell = 0; cell < ways.size(); cell += kBlock) places.push(best_in_block_of(cell));

  std::vector<CellId> spots;
  while (spots.size() < request.count) {
    const RatedCell hoped = places.top();
    if (hoped.merit <= 0) {
      throw no_answer(
          "--spots {}: the floor has room for only {}; lower it, or use a larger --size",
          with_commas(request.count), with_commas(spots.size()));
    }
    places.pop();
    const RatedCell place = best_in_block_of(hoped.cell);
    places.push(place);
    if (place != hoped) continue;
    for (const CellId spot :
         request.set_of ? request.set_of(place.cell) : std::vector{place.cell}) {
      spots.push_back(spot);
      add_source(ways, spot, distance, pace);
    }
  }
  return spots;
}

/// The nearest of these goals; without any, a cell far from the start.
inline CellId choose_goal(std::span<const CellId> goals, const Field& distance,
                          const FitOfCell& fit_of) {
  if (goals.empty()) return farthest_place(distance, fit_of);
  // `kNoValue` is negative, so as an unsigned number it is farther than any distance.
  return std::ranges::min(goals, {},
                          [&](CellId goal) { return static_cast<std::uint32_t>(distance[goal]); });
}

}  // namespace mizmaze
