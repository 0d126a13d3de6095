#pragma once

#include <functional>

#include "grid/quadtree/quadtree.hpp"

namespace mizmaze {

/// The tree of all cells that `list_cells` hands to its sink, which count from `origin`.
Root build_tree(NodeStore& nodes, const BigPosition& origin,
                const std::function<void(const PatchSink&)>& list_cells);

/// The same cells in another store, whose leaves may differ in size. Of the bit planes, those are
/// kept that both have.
Root copy_tree(const NodeStore& from, Root root, NodeStore& to);

/// Without the cells outside a window.
Root clipped(NodeStore& nodes, Root root, const BigBounds& window);

}  // namespace mizmaze
