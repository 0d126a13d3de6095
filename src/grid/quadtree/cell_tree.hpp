#pragma once

#include <memory>
#include <utility>

#include "grid/quadtree/quadtree.hpp"

namespace mizmaze {

/// The cells of `Pattern::tree`. Its leaves are the smallest, so each bit plane is one word.
struct CellTree {
  static constexpr int kLeafLevel = NodeStore::kLeastLeafLevel;

  CellTree(NodeStore store, Root top)
      : nodes(std::move(store)),
        root(top),
        population(population_of(nodes, root)),
        bounds(bounds_of(nodes, root)),
        extent(bounds) {}

  NodeStore nodes;
  Root root;
  BigInt population;
  BigBounds bounds;
  /// Larger than `bounds` where a window with dead margins lies too far out for `Pattern::corner`.
  BigBounds extent;
};

/// The tree whose root `grow(NodeStore&)` returns.
template <typename Grow>
std::shared_ptr<CellTree> make_tree(std::size_t planes, const Grow& grow) {
  NodeStore nodes(CellTree::kLeafLevel, planes);
  const Root root = grow(nodes);
  return std::make_shared<CellTree>(std::move(nodes), root);
}

}  // namespace mizmaze
