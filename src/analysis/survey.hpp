#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "analysis/difficulty.hpp"
#include "grid/graph.hpp"
#include "mizmaze/statistics.hpp"

// How good a puzzle a maze is. `docs/solving.md` defines the measures.

namespace mizmaze {

/// What is true of a grid and its ends, wherever the walls stand.
struct OpenGround {
  OpenGround(const Maze& maze, const Context& context);

  Grid grid;
  Node start;
  std::uint64_t cells;
  /// By cell: the steps that it would take with no walls.
  Field to_start;
  Field to_goal;
  std::vector<bool> is_on_outline;
};

/// A walk through a maze that finds its solution, and how every other cell hangs from that. It
/// keeps its memory, since a designer takes thousands.
class Survey {
 public:
  static constexpr std::uint32_t kNone = ~std::uint32_t{0};

  struct Place {
    /// The next cell toward the solution; for a cell of that, itself.
    Node from = kNone;
    std::uint32_t branch = kNone;
    std::uint32_t depth = 0;
    std::uint32_t effort = 0;
  };

  explicit Survey(const OpenGround& ground) : ground_(&ground) {}

  /// `Ways` has the `for_each_step` of a `Graph`. Among loops, `solution` says which of the
  /// shortest ways to measure. Returns false if no goal can be reached.
  template <typename Ways>
  bool take(const Ways& ways, const Route* solution = nullptr) {
    if (!walk_from_start(ways)) return false;
    if (solution != nullptr) solution_ = *solution;
    walk_from_solution(ways);
    sum_up();
    return true;
  }

  const Route& solution() const { return solution_; }
  const PuzzleMeasures& measures() const { return measures_; }
  /// As `measure_solution` scores it.
  double difficulty() const { return static_cast<double>(effort_) / kEffortOfAPoint; }
  /// The part of the solution that `PuzzleMeasures::border_run` counts starts here.
  std::uint32_t border_run_start() const { return border_run_start_; }

  bool is_reached(Node cell) const { return places_[cell].from != kNone; }
  bool is_behind_goal(Node cell) const { return is_reached(cell) && before_[cell] == kNone; }
  const Place& place_of(Node cell) const { return places_[cell]; }
  /// The place in the solution from which a reached cell hangs.
  std::uint32_t fork_of(Node cell) const { return branches_[places_[cell].branch].fork; }

 private:
  /// Each cell of the solution counts as a branch without depth.
  struct Branch {
    std::uint32_t fork = 0;
    std::uint32_t depth = 0;
    std::uint32_t effort = 0;
    std::int32_t nearest_to_start = 0;
    std::int32_t nearest_to_goal = 0;
  };

  /// It never goes on from a goal, so what it misses lies behind one.
  template <typename Ways>
  bool walk_from_start(const Ways& ways) {
    before_.assign(ground_->to_goal.size(), kNone);
    queue_.assign(1, ground_->start);
    before_[ground_->start] = ground_->start;
    Node goal = kNone;
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      const Node cell = queue_[next];
      if (ground_->to_goal[cell] == 0) {
        if (goal == kNone) goal = cell;
        continue;
      }
      ways.for_each_step(cell, [&](Step step) {
        if (before_[step.to] != kNone) return;
        before_[step.to] = cell;
        queue_.push_back(step.to);
      });
    }
    cells_before_goal_ = queue_.size();
    if (goal != kNone) trace_back_from(goal);
    return goal != kNone;
  }

  template <typename Ways>
  void walk_from_solution(const Ways& ways) {
    start_on_solution();
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      const Node cell = queue_[next];
      ways.for_each_step(cell, [&](Step step) {
        if (!is_reached(step.to)) reach(cell, step.to);
      });
    }
    ways_off_ = 0;
    for (std::size_t i = 0; i + 1 < solution_.size(); ++i)
      ways_off_ += ways.degree(solution_[i]) - (i == 0 ? 1 : 2);
  }

  void reach(Node from, Node to) {
    Place place = places_[from];
    if (place.depth == 0) {
      place.branch = add_branch(branches_[place.branch].fork, to);
    } else if (turns(ground_->grid, place.from, from, to)) {
      ++place.effort;
    }
    places_[to] = {from, place.branch, place.depth + 1, place.effort + 1};
    Branch& branch = branches_[place.branch];
    branch.depth = place.depth + 1;
    branch.effort = std::max(branch.effort, place.effort + 1);
    branch.nearest_to_start = std::min(branch.nearest_to_start, ground_->to_start[to]);
    branch.nearest_to_goal = std::min(branch.nearest_to_goal, ground_->to_goal[to]);
    queue_.push_back(to);
  }

  std::uint32_t add_branch(std::uint32_t fork, Node first_cell);
  void trace_back_from(Node goal);
  void start_on_solution();
  void sum_up();
  void find_border_run();

  const OpenGround* ground_;
  Route solution_;
  PuzzleMeasures measures_;
  std::uint64_t effort_ = 0;
  std::uint64_t ways_off_ = 0;
  std::uint64_t cells_before_goal_ = 0;
  std::uint32_t border_run_start_ = 0;
  std::vector<Node> before_;
  std::vector<Node> queue_;
  std::vector<Place> places_;
  std::vector<Branch> branches_;
};

}  // namespace mizmaze
