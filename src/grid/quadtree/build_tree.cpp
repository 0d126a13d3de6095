#include "grid/quadtree/build_tree.hpp"

#include <algorithm>
#include <limits>
#include <unordered_map>
#include <vector>

#include "base/big_numbers.hpp"

namespace mizmaze {
namespace {

struct LeafAt {
  Position corner;
  NodeId leaf;
};

/// The square at `corner` that holds these leaves.
NodeId gather_leaves(NodeStore& nodes, std::span<LeafAt> leaves, const BigPosition& corner,
                     int level) {
  if (leaves.empty()) return kNoCells;
  if (level == nodes.leaf_level()) return leaves.front().leaf;
  constexpr std::int64_t kFar = std::numeric_limits<std::int64_t>::max();
  const BigPosition middle = corner_of_quarter(corner, level, 3);
  const auto is_north = [y = clamped(middle.y, -kFar, kFar)](const LeafAt& it) {
    return it.corner.y < y;
  };
  const auto is_west = [x = clamped(middle.x, -kFar, kFar)](const LeafAt& it) {
    return it.corner.x < x;
  };
  const auto south = std::partition(leaves.begin(), leaves.end(), is_north);
  const std::array starts{leaves.begin(), std::partition(leaves.begin(), south, is_west), south,
                          std::partition(south, leaves.end(), is_west), leaves.end()};
  Quarters quarters{};
  for (std::size_t i = 0; i < quarters.size(); ++i) {
    quarters[i] = gather_leaves(nodes, {starts[i], starts[i + 1]},
                                corner_of_quarter(corner, level, i), level - 1);
  }
  return nodes.join(quarters);
}

class TreeCopier {
 public:
  TreeCopier(const NodeStore& from, NodeStore& to) : from_(from), to_(to) {}

  NodeId copy(NodeId node, int level) {
    if (node == kNoCells) return kNoCells;
    if (const auto found = copies_.find(node); found != copies_.end()) return found->second;
    if (level == std::max(from_.leaf_level(), to_.leaf_level())) {
      rows_ = {};
      read(node, level, 0, 0);
      return copies_[node] = write(level, 0, 0);
    }
    Quarters quarters = from_.quarters(node);
    for (NodeId& quarter : quarters) quarter = copy(quarter, level - 1);
    return copies_[node] = to_.join(quarters);
  }

 private:
  void read(NodeId node, int level, int left, int top) {
    if (node == kNoCells) return;
    if (level > from_.leaf_level()) {
      const int half = 1 << (level - 1);
      for (int i = 0; i < 4; ++i)
        read(from_.quarters(node)[i], level - 1, left + i % 2 * half, top + i / 2 * half);
      return;
    }
    for (std::size_t plane = 0; plane < from_.planes(); ++plane) {
      for (int y = 0; y < from_.leaf_side(); ++y)
        rows_[plane][top + y] |= from_.leaf_row(node, plane, y) << left;
    }
  }

  NodeId write(int level, int left, int top) {
    if (level == to_.leaf_level())
      return to_.leaf_of_rows(
          [&](std::size_t plane, int y) { return rows_[plane][top + y] >> left; });
    const int half = 1 << (level - 1);
    Quarters quarters{};
    for (int i = 0; i < 4; ++i)
      quarters[i] = write(level - 1, left + i % 2 * half, top + i / 2 * half);
    return to_.join(quarters);
  }

  const NodeStore& from_;
  NodeStore& to_;
  std::unordered_map<NodeId, NodeId> copies_;
  /// The cells of the larger kind of leaf.
  std::array<std::array<BitPlane::Word, NodeStore::kMostLeafSide>, NodeStore::kMostPlanes> rows_{};
};

/// Keeps the cells on one side of a line. The line cuts all squares of a level at the same place,
/// so each distinct one is cut once.
class HalfPlane {
 public:
  HalfPlane(NodeStore& nodes, bool is_across, bool keeps_later)
      : nodes_(nodes), is_across_(is_across), keeps_later_(keeps_later) {}

  /// `line` counts columns, or rows, from the square's first.
  NodeId cut(NodeId node, int level, const BigInt& line) {
    if (node == kNoCells) return kNoCells;
    if (line <= 0 || line >= power_of_two(level))
      return (line <= 0) == keeps_later_ ? node : kNoCells;
    if (const auto found = known_.find(node); found != known_.end()) return found->second;
    if (level == nodes_.leaf_level()) return known_[node] = cut_leaf(node, line.to_int64().value());
    Quarters quarters = nodes_.quarters(node);
    for (std::size_t i = 0; i < quarters.size(); ++i) {
      const bool is_later = is_across_ ? i % 2 == 1 : i >= 2;
      quarters[i] = cut(quarters[i], level - 1, is_later ? line - power_of_two(level - 1) : line);
    }
    return known_[node] = nodes_.join(quarters);
  }

 private:
  NodeId cut_leaf(NodeId leaf, std::int64_t line) {
    constexpr auto kAll = ~BitPlane::Word{0};
    return nodes_.leaf_of_rows([&](std::size_t plane, int y) {
      const BitPlane::Word later_rows = y >= line ? kAll : 0;
      const BitPlane::Word later = is_across_ ? kAll << line : later_rows;
      return nodes_.leaf_row(leaf, plane, y) & (keeps_later_ ? later : ~later);
    });
  }

  NodeStore& nodes_;
  bool is_across_;
  bool keeps_later_;
  std::unordered_map<NodeId, NodeId> known_;
};

}  // namespace

Root build_tree(NodeStore& nodes, const BigPosition& origin,
                const std::function<void(const PatchSink&)>& list_cells) {
  const int side = nodes.leaf_side();
  // Patches are moved by less than a leaf, so that leaves lie at multiples of their side.
  const BigPosition first_leaf{(origin.x >> nodes.leaf_level()) * side,
                               ((origin.y - 1) >> nodes.leaf_level()) * side + 1};
  const Position shift =
      narrowed(BigPosition{origin.x - first_leaf.x, origin.y - first_leaf.y}).value();
  std::unordered_map<Position, std::size_t, PositionHash> starts;
  std::vector<BitPlane::Word> rows;
  list_cells([&](CellPatch patch) {
    patch.corner = {patch.corner.x + shift.x, patch.corner.y + shift.y};
    scatter(patch, side, [&](Position corner) {
      const auto [entry, is_new] = starts.try_emplace(corner, rows.size());
      if (is_new) rows.resize(rows.size() + nodes.planes() * side);
      return &rows[entry->second + patch.plane * side];
    });
  });

  std::vector<LeafAt> leaves;
  int level = nodes.leaf_level() + 2;
  for (const auto& [corner, start] : starts) {
    const BitPlane::Word* first = &rows[start];
    leaves.push_back({corner, nodes.leaf_of_rows([&](std::size_t plane, int y) {
                        return first[plane * side + y];
                      })});
    level = std::max({level, (first_leaf.x + corner.x).bit_width() + 2,
                      (first_leaf.y + corner.y).bit_width() + 2});
  }
  const BigPosition corner = corner_of({kNoCells, level});
  const BigPosition from_first_leaf{corner.x - first_leaf.x, corner.y - first_leaf.y};
  return shrunk(nodes, {gather_leaves(nodes, leaves, from_first_leaf, level), level});
}

Root copy_tree(const NodeStore& from, Root root, NodeStore& to) {
  TreeCopier copier(from, to);
  if (root.level > to.leaf_level())
    return shrunk(to, {copier.copy(root.node, root.level), root.level});
  const BigBounds whole = bounds_of(from, root);
  return build_tree(to, whole.corner, [&](const PatchSink& take) {
    for_each_patch(from, root, whole, [&](const CellPatch& patch) {
      if (patch.plane < to.planes()) take(patch);
    });
  });
}

Root clipped(NodeStore& nodes, Root root, const BigBounds& window) {
  const BigPosition corner = corner_of(root);
  const BigPosition first{window.corner.x - corner.x, window.corner.y - corner.y};
  root.node = HalfPlane(nodes, true, true).cut(root.node, root.level, first.x);
  root.node = HalfPlane(nodes, true, false).cut(root.node, root.level, first.x + window.width);
  root.node = HalfPlane(nodes, false, true).cut(root.node, root.level, first.y);
  root.node = HalfPlane(nodes, false, false).cut(root.node, root.level, first.y + window.height);
  return shrunk(nodes, root);
}

}  // namespace mizmaze
