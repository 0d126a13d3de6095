#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "mizmaze/maze.hpp"

// Slow, obvious ways to look at a square maze, which share nothing with the library's.

namespace mizmaze::testing {

struct PlainEdge {
  EdgeId id;
  std::uint32_t a;
  std::uint32_t b;
};

inline std::vector<PlainEdge> plain_edges(const Maze& maze, bool open) {
  const auto [width, height] = maze.grid().size();
  const Wrap wrap = maze.grid().wrap();
  std::vector<PlainEdge> edges;
  for (std::uint32_t cell = 0; cell < width * height; ++cell) {
    const std::uint32_t x = cell % width;
    const std::uint32_t y = cell / width;
    if (x + 1 < width || wrap != Wrap::None)
      edges.push_back({2ULL * cell, cell, y * width + (x + 1) % width});
    if (y + 1 < height || wrap == Wrap::Torus)
      edges.push_back({2ULL * cell + 1, cell, (y + 1) % height * width + x});
  }
  std::erase_if(edges, [&](const PlainEdge& edge) { return maze.is_open(edge.id) != open; });
  return edges;
}

using Neighbors = std::vector<std::vector<std::uint32_t>>;

inline Neighbors plain_neighbors(std::size_t nodes, const std::vector<PlainEdge>& edges) {
  Neighbors neighbors(nodes);
  for (const PlainEdge& edge : edges) {
    neighbors[edge.a].push_back(edge.b);
    neighbors[edge.b].push_back(edge.a);
  }
  return neighbors;
}

inline Neighbors plain_neighbors(const Maze& maze) {
  return plain_neighbors(maze.grid().cell_count(), plain_edges(maze, true));
}

inline Field plain_distances(const Neighbors& neighbors, std::uint32_t source) {
  Field distance(neighbors.size(), kNoValue);
  distance[source] = 0;
  std::vector<std::uint32_t> queue{source};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const std::uint32_t next : neighbors[queue[i]]) {
      if (distance[next] != kNoValue) continue;
      distance[next] = distance[queue[i]] + 1;
      queue.push_back(next);
    }
  }
  return distance;
}

/// The number of cells in each region.
inline std::vector<std::uint32_t> plain_region_sizes(const Neighbors& neighbors) {
  std::vector<bool> seen(neighbors.size());
  std::vector<std::uint32_t> sizes;
  for (std::uint32_t first = 0; first < neighbors.size(); ++first) {
    if (seen[first]) continue;
    const Field distance = plain_distances(neighbors, first);
    sizes.push_back(0);
    for (std::size_t node = 0; node < distance.size(); ++node) {
      if (distance[node] == kNoValue) continue;
      seen[node] = true;
      ++sizes.back();
    }
  }
  return sizes;
}

}  // namespace mizmaze::testing
