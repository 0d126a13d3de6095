#include "analysis/survey.hpp"

#include "analysis/distances.hpp"
#include "analysis/solve.hpp"
#include "grid/topology.hpp"

namespace mizmaze {
namespace {

/// A wrong branch looks right if it gets so many steps nearer to where the solver is going.
constexpr std::int32_t kLuringSteps = 2;

bool touches_outline(const Grid& grid, CellId cell) {
  for (unsigned side = 0; side < side_count(grid, cell); ++side) {
    if (!edge_on_side(grid, cell, side)) return true;
  }
  return false;
}

}  // namespace

OpenGround::OpenGround(const Maze& maze, const Context& context)
    : grid(maze.grid()),
      start(maze.ends().start.value()),
      cells(grid.present_count()),
      is_on_outline(grid.cell_count()) {
  const Graph open(without_walls(grid));
  to_start = distances_from(open, {&start, 1}, context);
  to_goal = distances_from(open, maze.ends().goals, context);
  constexpr unsigned kSidesOfASquare = 4;
  for (CellId cell = 0; cell < open.size(); ++cell) {
    if (!open.has(cell)) continue;
    is_on_outline[cell] =
        grid.is_lattice() ? open.degree(cell) < kSidesOfASquare : touches_outline(grid, cell);
  }
}

std::uint32_t Survey::add_branch(std::uint32_t fork, Node first_cell) {
  branches_.push_back({.fork = fork,
                       .nearest_to_start = ground_->to_start[first_cell],
                       .nearest_to_goal = ground_->to_goal[first_cell]});
  return static_cast<std::uint32_t>(branches_.size() - 1);
}

void Survey::trace_back_from(Node goal) {
  solution_.assign(1, goal);
  while (solution_.back() != ground_->start) solution_.push_back(before_[solution_.back()]);
  std::ranges::reverse(solution_);
}

void Survey::start_on_solution() {
  places_.assign(before_.size(), {});
  branches_.clear();
  queue_ = solution_;
  for (std::uint32_t i = 0; i < solution_.size(); ++i)
    places_[solution_[i]] = {.from = solution_[i], .branch = add_branch(i, solution_[i])};
}

void Survey::sum_up() {
  const std::size_t steps = solution_.size() - 1;
  measures_ = {
      .behind_goal = static_cast<double>(queue_.size() - cells_before_goal_) /
                     static_cast<double>(ground_->cells),
      .winding = static_cast<double>(solution_.size()) / (ground_->to_goal[ground_->start] + 1)};
  effort_ = steps + kEffortOfAChoice * ways_off_;
  for (std::size_t i = 1; i < steps; ++i)
    effort_ += turns(ground_->grid, solution_[i - 1], solution_[i], solution_[i + 1]) ? 1 : 0;
  for (const Branch& branch : branches_) {
    if (branch.depth <= kCellsInSight) continue;
    effort_ += branch.effort;
    if (branch.fork == steps) continue;
    const Node fork = solution_[branch.fork];
    ++measures_.forks;
    if (branch.nearest_to_goal + kLuringSteps <= ground_->to_goal[fork]) ++measures_.lures;
    if (branch.nearest_to_start + kLuringSteps <= ground_->to_start[fork]) ++measures_.lures;
  }
  find_border_run();
}

void Survey::find_border_run() {
  std::uint32_t run = 0;
  for (std::uint32_t i = 0; i < solution_.size(); ++i) {
    run = ground_->is_on_outline[solution_[i]] ? run + 1 : 0;
    if (run <= measures_.border_run) continue;
    measures_.border_run = run;
    border_run_start_ = i + 1 - run;
  }
}

std::optional<PuzzleMeasures> measure_puzzle(const Maze& maze, const Context& context) {
  const Graph graph(maze);
  const Route solution = find_solution(graph, maze.ends(), context);
  if (solution.empty()) return std::nullopt;
  const OpenGround ground(maze, context);
  Survey survey(ground);
  survey.take(graph, &solution);
  return survey.measures();
}

}  // namespace mizmaze
