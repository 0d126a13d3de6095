#pragma once

#include <array>
#include <cstdint>

#include "base/random.hpp"
#include "grid/graph.hpp"
#include "maze/generators/bias.hpp"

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

  Step pick(Random& random, const Bias& bias = {}) const {
    if (bias.is_even()) return steps_[random.below(count_)];
    std::uint32_t total = 0;
    for (std::uint32_t i = 0; i < count_; ++i) total += bias.weight(steps_[i].edge);
    const Step* step = steps_.data();
    for (std::uint32_t draw = random.below(total); draw >= bias.weight(step->edge); ++step) {
      draw -= bias.weight(step->edge);
    }
    return *step;
  }

 private:
  std::array<Step, Graph::kMostSteps> steps_;
  std::uint32_t count_ = 0;
};

}  // namespace mizmaze
