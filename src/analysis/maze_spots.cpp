#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "analysis/distances.hpp"
#include "analysis/spots.hpp"
#include "grid/graph.hpp"
#include "mizmaze/level.hpp"

namespace mizmaze {

std::vector<CellId> find_spots(const Maze& maze, std::uint32_t count, const Context& context) {
  const Graph graph(maze);
  const Ends& ends = maze.ends();
  const auto fit_of = [&](CellId cell) {
    if (!graph.has(cell)) return Fit::None;
    return graph.degree(cell) == 1 ? Fit::Good : Fit::Poor;
  };
  // Without a start every cell is endlessly far, so all regions get their share.
  Field distance = ends.start ? distances_from(graph, {&*ends.start, 1}, context)
                              : Field(graph.size(), std::numeric_limits<std::int32_t>::max());
  return spread_spots(graph, std::move(distance), {count, ends.goals, fit_of}, context);
}

}  // namespace mizmaze
