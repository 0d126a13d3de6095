#pragma once

#include <optional>

#include "maze/kruskal/small_kruskal.hpp"
#include "publish/dataset/item.hpp"

namespace mizmaze {

/// Makes one item after another on one thread. Most are small and perfect, and for those it takes
/// no memory anew, and makes no `Maze` unless it is asked for one.
class ItemMaker {
 public:
  ItemMaker(const DatasetPlan& plan, const Context& context) : plan_(plan), context_(context) {}

  /// Goes on to this item, which has no ends or solution yet.
  void carve(std::uint64_t index);
  void solve();

  const ItemOrigin& origin() const { return origin_; }
  const Connections& connections() const { return connections_; }
  const Route& solution() const { return solution_; }
  /// With its ends, once it is solved.
  const Maze& maze();

 private:
  bool is_perfect() const;

  const DatasetPlan& plan_;
  const Context& context_;
  std::optional<SmallKruskal> kruskal_;
  TreeSolver tree_solver_;

  ItemOrigin origin_;
  Connections connections_;
  Route solution_;
  std::optional<Maze> maze_;
};

}  // namespace mizmaze
