#pragma once

#include <array>
#include <cstdint>

#include "base/random.hpp"
#include "grid/graph.hpp"

namespace mizmaze {

/// The steps from a node that pass a test, to pick one of.
class Choices {
 public:
  template <typename Accept>
  Choices(const Graph& graph, Node node, Accept&& accept) {
    graph.for_each_step(node, [&](Step step) {
      steps_[count_] = step;
      count_ += accept(step.to) ? 1 : 0;
    });
  }

  bool empty() const { return count_ == 0; }
  Step pick(Random& random) const { return steps_[random.below(count_)]; }

 private:
  std::array<Step, Graph::kMostSteps> steps_;
  std::uint32_t count_ = 0;
};

}  // namespace mizmaze
