#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "mizmaze/grid.hpp"
#include "mizmaze/solver.hpp"

namespace mizmaze {

/// By `Solver`.
inline constexpr std::array<std::string_view, 7> kSolverNames{
    "bfs", "astar", "jps", "dfs", "wall-follower", "tremaux", "dead-end-filling"};

/// A cell that jump point search passes over, while it expands another.
struct ScannedCell {
  CellId cell = 0;
  /// The number of expansions so far.
  std::size_t time = 0;
};

/// All that a solver did, for its count and its pictures.
struct SearchRecord {
  /// Empty if the solver did not reach a goal.
  Route route;
  /// In turn. A walker has a cell each time that it stands there.
  std::vector<CellId> expanded;
  /// By expansion: whether the cell was then ruled out, as a dead end is when a walker leaves it.
  std::vector<bool> is_ruled_out;
  /// Each cell only the first time.
  std::vector<ScannedCell> scanned;

  void expand(CellId cell) {
    expanded.push_back(cell);
    is_ruled_out.push_back(false);
  }
  void rule_out_last() { is_ruled_out.back() = true; }
};

}  // namespace mizmaze
