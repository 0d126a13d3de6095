#pragma once

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "grid/graph.hpp"
#include "mizmaze/context.hpp"

namespace mizmaze {

/// A tree on a graph that takes in free nodes by winding more, so that it gains no dead ends.
class WindingTree {
 public:
  static constexpr Node kNone = ~Node{0};

  /// Both must outlive this.
  WindingTree(const Graph& graph, Random& random, Node root);

  bool has(Node node) const { return parent_[node] != kNone; }
  /// The root is its own.
  Node parent(Node node) const { return parent_[node]; }
  void attach(Node node, Node parent);

  /// Lets the way from each of these nodes to its parent bulge into the free nodes that are
  /// `wanted`, and likewise the new ways, until no more than `spare` of those are left or none can
  /// be reached.
  void wind(std::vector<Node> nodes, const std::vector<bool>& wanted, std::size_t spare,
            const Context& context);

 private:
  /// A way of two to `most` steps between two nodes, through free nodes that are wanted.
  bool find_way(Node from, Node to, std::size_t most, const std::vector<bool>& wanted);
  void lay_way(Node from, Node to);
  bool bulge(Node node, const std::vector<bool>& wanted);
  bool sidestep(Node node, const std::vector<bool>& wanted);

  const Graph& graph_;
  Random& random_;
  std::vector<Node> parent_;
  std::vector<std::uint8_t> children_;
  /// The steps that lead round a corner post: 3 on squares, and 5 on triangles.
  std::size_t longest_bulge_ = 3;
  std::vector<Node> way_;
};

}  // namespace mizmaze
