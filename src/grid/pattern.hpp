#pragma once

#include <bit>
#include <memory>

#include "grid/quadtree/quadtree.hpp"
#include "mizmaze/pattern.hpp"

namespace mizmaze {

inline std::size_t planes_for(unsigned states) {
  return static_cast<std::size_t>(std::bit_width(states - 1));
}

/// Whether it is in `cells`, and not `scattered` or a `tree`.
inline bool is_dense(const Pattern& pattern) {
  return pattern.scattered.empty() && !pattern.tree;
}

/// Throws if it is not.
void check_is_dense(const Pattern& pattern);

/// With one dead cell in place of its cells, and nothing that was found out about them.
Pattern without_cells(const Pattern& pattern);

BigInt generation_of(const Pattern& pattern);
void set_generation(Pattern& pattern, const BigInt& generation);

/// Throws if a number does not fit.
Census narrowed(const BigCensus& census);

/// The whole of `cells`, or else the bounding box.
BigBounds extent_of(const Pattern& pattern);

/// Whether a bounding box is small enough, or full enough, to be held cell by cell.
bool suits_dense_cells(const BigInt& population, const BigBounds& box);

/// Puts its cells in a store. A bounded grid counts from its top left cell.
Root add_to(NodeStore& nodes, const Pattern& pattern);
std::shared_ptr<const CellTree> tree_of(const Pattern& pattern);

/// Makes these its cells, on the unbounded plane. A small box that lies near is held cell by cell.
void set_cells(Pattern& pattern, std::shared_ptr<const CellTree> tree);

/// Moves a pattern on the plane that is no `tree`, so that its `corner` lies there.
void move_to(Pattern& pattern, const BigPosition& corner);

/// Like `flattened`, but from however far, for the corner of a `tree`'s box is moved to 0, 0.
Pattern flattened_at_origin(Pattern pattern);

/// Just the cells of a window, which are all of `cells` unless it is too large or too far.
Pattern cropped_to(Pattern pattern, const BigBounds& window);

}  // namespace mizmaze
