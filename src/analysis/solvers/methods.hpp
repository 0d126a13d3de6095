#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "analysis/solvers/search_record.hpp"
#include "grid/graph.hpp"
#include "mizmaze/context.hpp"

// The solvers themselves. All else calls them through `solvers.hpp`.

namespace mizmaze {

inline constexpr Node kNotReached = ~Node{0};

/// A maze or a cave's floor, with ends that lie in it. What it refers to must outlive it.
class SearchSite {
 public:
  SearchSite(const Grid& grid, const Graph& graph, const Ends& ends,
             std::span<const Bridge> bridges)
      : grid_(grid), graph_(graph), ends_(ends), bridges_(bridges), is_goal_(graph.size()) {
    for (const CellId goal : ends.goals) is_goal_[goal] = true;
  }

  const Grid& grid() const { return grid_; }
  const Graph& graph() const { return graph_; }
  const Ends& ends() const { return ends_; }
  std::span<const Bridge> bridges() const { return bridges_; }
  Node start() const { return ends_.start.value(); }
  bool is_goal(Node node) const { return is_goal_[node]; }

 private:
  const Grid& grid_;
  const Graph& graph_;
  const Ends& ends_;
  std::span<const Bridge> bridges_;
  std::vector<bool> is_goal_;
};

/// `parents` has the node from which each was reached, and for the start the start itself.
inline Route route_by_parents(std::span<const Node> parents, Node end) {
  Route route{end};
  while (parents[route.back()] != route.back()) route.push_back(parents[route.back()]);
  std::ranges::reverse(route);
  return route;
}

SearchRecord solve_breadth_first(const SearchSite& site, const Context& context);
SearchRecord solve_depth_first(const SearchSite& site, const Context& context);
SearchRecord solve_by_filling(const SearchSite& site, const Context& context);
SearchRecord solve_by_a_star(const SearchSite& site, const Context& context);
/// The graph must be a lattice without seams.
SearchRecord solve_by_jumps(const SearchSite& site, const Context& context);
SearchRecord solve_by_right_hand(const SearchSite& site, const Context& context);
SearchRecord solve_by_tremaux(const SearchSite& site, const Context& context);

}  // namespace mizmaze
