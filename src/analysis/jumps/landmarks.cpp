#include "analysis/jumps/landmarks.hpp"

#include "analysis/jumps/bucket_queue.hpp"
#include "base/limits.hpp"
#include "base/work.hpp"

namespace mizmaze {
namespace {

std::size_t landmarks_for(std::size_t points, std::size_t most) {
  constexpr std::size_t kPointsForEach = 8;
  constexpr std::size_t kMostDistances = limits::kAnalyzedCells / 8;
  return std::min({most, points / kPointsForEach, kMostDistances / (points + 1)});
}

/// Dijkstra's search.
void measure_from_landmark(const JumpGraph& graph, Node source, BucketQueue& queue,
                           std::vector<PathCost>& distances, const Context& context) {
  Pace pace(context, "placing landmarks", graph.largest_region().size());
  distances.assign(graph.size(), kNoPathCost);
  distances[source] = 0;
  queue.restart(0);
  queue.push(source, 0);
  while (queue.has_more(kNoPathCost)) {
    const BucketQueue::Entry entry = queue.pop();
    if (entry.key != distances[entry.point]) continue;
    pace.tick();
    for (const JumpLink& link : graph.links_of(entry.point)) {
      const PathCost distance = entry.key + link.cost;
      if (distance >= distances[link.to]) continue;
      distances[link.to] = distance;
      queue.push(link.to, distance);
    }
  }
}

}  // namespace

Landmarks::Landmarks(const JumpGraph& graph, std::size_t most, const Context& context)
    : count_(landmarks_for(graph.largest_region().size(), most)), rows_(graph.size()) {
  if (count_ == 0) return;
  const std::span<const Node> points = graph.largest_region();
  for (std::uint32_t i = 0; i < points.size(); ++i) rows_[points[i]] = i + 1;
  distances_.resize((points.size() + 1) * count_);
  BucketQueue queue;
  std::vector<PathCost> distances;
  std::vector<PathCost> to_nearest(points.size(), kNoPathCost);
  for (std::size_t landmark = 0; landmark < count_; ++landmark) {
    const auto loneliest = std::ranges::max_element(to_nearest) - to_nearest.begin();
    measure_from_landmark(graph, points[loneliest], queue, distances, context);
    for (std::size_t i = 0; i < points.size(); ++i) {
      distances_[(i + 1) * count_ + landmark] = distances[points[i]];
      to_nearest[i] = std::min(to_nearest[i], distances[points[i]]);
    }
  }
}

}  // namespace mizmaze
