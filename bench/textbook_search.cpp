#include "textbook_search.hpp"

#include <algorithm>
#include <array>

namespace mizmaze::bench {

std::int32_t textbook_longest_path(const std::vector<std::uint8_t>& openings, std::uint32_t side) {
  const std::array<std::uint32_t, 4> offsets{-side, 1, side, -1U};
  std::vector<std::int32_t> distance(openings.size());
  std::vector<std::uint32_t> queue(openings.size());
  const auto farthest_from = [&](std::uint32_t start) {
    std::ranges::fill(distance, -1);
    distance[start] = 0;
    queue[0] = start;
    std::size_t tail = 1;
    for (std::size_t head = 0; head < tail; ++head) {
      const std::uint32_t cell = queue[head];
      for (unsigned way = 0; way < offsets.size(); ++way) {
        const std::uint32_t next = cell + offsets[way];
        if (((openings[cell] >> way) & 1) == 0 || distance[next] >= 0) continue;
        distance[next] = distance[cell] + 1;
        queue[tail++] = next;
      }
    }
    return queue[tail - 1];
  };
  return distance[farthest_from(farthest_from(0))];
}

}  // namespace mizmaze::bench
