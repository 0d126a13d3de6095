#include "textbook_kruskal.hpp"

#include <algorithm>
#include <cstddef>
#include <random>
#include <utility>

namespace mizmaze::bench {

std::vector<std::uint8_t> textbook_kruskal(std::uint32_t side, std::uint64_t seed) {
  const std::uint32_t cells = side * side;
  std::vector<std::uint32_t> edges;
  edges.reserve(std::size_t{2} * cells);
  for (std::uint32_t y = 0; y < side; ++y) {
    for (std::uint32_t x = 0; x < side; ++x) {
      if (x + 1 < side) edges.push_back(2 * (y * side + x));
      if (y + 1 < side) edges.push_back(2 * (y * side + x) + 1);
    }
  }
  std::shuffle(edges.begin(), edges.end(), std::mt19937_64(seed));

  // A root holds its set's size, negated.
  std::vector<std::int32_t> parent(cells, -1);
  const auto find = [&](std::uint32_t cell) {
    while (parent[cell] >= 0) {
      if (parent[parent[cell]] >= 0) parent[cell] = parent[parent[cell]];
      cell = parent[cell];
    }
    return cell;
  };

  std::vector<std::uint8_t> passages(cells);
  for (const std::uint32_t edge : edges) {
    const std::uint32_t cell = edge / 2;
    const bool is_south = edge % 2 == 1;
    std::uint32_t larger = find(cell);
    std::uint32_t smaller = find(cell + (is_south ? side : 1));
    if (larger == smaller) continue;
    if (parent[larger] > parent[smaller]) std::swap(larger, smaller);
    parent[larger] += parent[smaller];
    parent[smaller] = static_cast<std::int32_t>(larger);
    passages[cell] |= is_south ? 2 : 1;
  }
  return passages;
}

}  // namespace mizmaze::bench
