#pragma once

#include <memory>

#include "automaton/background.hpp"
#include "grid/quadtree/node_store.hpp"
#include "mizmaze/rule.hpp"

namespace mizmaze {

/// Where HashLife's recursion ends: works out the middle of four leaves, cell by cell.
class LeafStepper {
 public:
  LeafStepper() = default;
  LeafStepper(const LeafStepper&) = delete;
  LeafStepper& operator=(const LeafStepper&) = delete;
  virtual ~LeafStepper() = default;

  /// The leaves that it takes.
  virtual int leaf_level() const = 0;
  /// At most half a leaf's side of steps, from a generation that may be odd.
  virtual NodeId middle_after(NodeStore& nodes, const Quarters& leaves, int steps,
                              bool starts_odd) = 0;
};

std::unique_ptr<LeafStepper> make_leaf_stepper(const Rule& rule);

}  // namespace mizmaze
