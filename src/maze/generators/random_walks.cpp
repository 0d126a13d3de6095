#include "maze/generators/random_walks.hpp"

#include <algorithm>

#include "analysis/regions.hpp"
#include "base/large_vector.hpp"
#include "grid/names.hpp"
#include "maze/algorithms.hpp"

namespace mizmaze {
namespace {

/// Self-loops, which no tree has, do not count.
struct Part {
  std::uint32_t edge_ends = 0;
  bool has_junction = false;
  bool is_thin = false;
  /// How many edges open before the one that stays a wall; negative if none is left to stay.
  std::int64_t edges_before_wall = -1;
};

std::vector<Part> survey(const Graph& graph, const Regions& regions, Random& random) {
  std::vector<Part> parts(regions.list.size());
  for (Node node = 0; node < graph.size(); ++node) {
    if (!graph.has(node)) continue;
    unsigned degree = 0;
    graph.for_each_step(node, [&](Step step) { degree += step.to != node ? 1 : 0; });
    Part& part = parts[regions.of_node[node]];
    part.edge_ends += degree;
    part.has_junction |= degree > 2;
  }
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const std::uint32_t edges = parts[i].edge_ends / 2;
    const bool is_tree = edges < regions.list[i].nodes;
    parts[i].is_thin = is_tree || !parts[i].has_junction;
    if (parts[i].is_thin && !is_tree) parts[i].edges_before_wall = random.below(edges);
  }
  return parts;
}

}  // namespace

void remark_on_slow_walk(const Grid& grid, Algorithm algorithm, const Context& context) {
  constexpr std::uint64_t kLong = 20000;
  constexpr std::uint64_t kThin = 50;
  constexpr std::uint64_t kHuge = std::uint64_t{1} << 23;
  const std::uint64_t length = std::max(grid.width(), grid.height());
  const std::uint64_t breadth = grid.cell_count() / length;
  const bool is_corridor = breadth == 1 && !is_twisted(grid.wrap());
  if (is_corridor) return;
  if (length >= kLong && length >= kThin * breadth) {
    remark(context,
           "on a long, thin grid the time of {} grows with the square of the "
           "length; kruskal has a like texture and takes linear time",
           name_of(algorithm, kAlgorithmNames));
  } else if (algorithm == Algorithm::AldousBroder && grid.cell_count() >= kHuge) {
    remark(context,
           "aldous-broder is slow at this size; wilson makes the same kind of maze far sooner");
  }
}

std::vector<std::uint8_t> carve_thin_parts(const Graph& graph, Random& random, Carver& carver) {
  const Regions regions(graph, carver.context());
  std::vector<Part> parts = survey(graph, regions, random);
  auto settled = large_vector<std::uint8_t>(graph.size(), 1);
  for (Node node = 0; node < graph.size(); ++node) {
    if (!graph.has(node)) continue;
    Part& part = parts[regions.of_node[node]];
    if (!part.is_thin) {
      settled[node] = 0;
      continue;
    }
    graph.for_each_step(node, [&](Step step) {
      if (step.to > node && part.edges_before_wall-- != 0) carver.open(step.edge);
    });
  }
  return settled;
}

}  // namespace mizmaze
