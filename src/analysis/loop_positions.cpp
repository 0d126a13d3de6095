#include "analysis/loop_positions.hpp"

#include <algorithm>
#include <limits>

#include "base/large_vector.hpp"
#include "base/work.hpp"

namespace mizmaze {

Field loop_positions(const Graph& graph, std::span<const Node> starts, const Context& context) {
  constexpr std::uint32_t kNoEdge = std::numeric_limits<std::uint32_t>::max();
  Pace pace(context, "following walls", graph.size());
  Field position = large_vector(graph.size(), kNoValue);
  std::vector<Step> stack;
  for (const Node start : starts) {
    std::int32_t count = 0;
    stack.push_back({start, kNoEdge});
    while (!stack.empty()) {
      const Step arrival = stack.back();
      stack.pop_back();
      if (position[arrival.to] != kNoValue) continue;
      position[arrival.to] = count++;
      pace.tick();
      // The next steps are tried clockwise, starting from the side by which the walker came in.
      const std::ptrdiff_t first = std::ssize(stack);
      std::ptrdiff_t after_arrival = first;
      graph.for_each_step(arrival.to, [&](Step step) {
        if (step.edge == arrival.edge) after_arrival = std::ssize(stack);
        if (position[step.to] == kNoValue) stack.push_back(step);
      });
      std::reverse(stack.begin() + first, stack.begin() + after_arrival);
      std::reverse(stack.begin() + after_arrival, stack.end());
    }
  }
  return position;
}

}  // namespace mizmaze
