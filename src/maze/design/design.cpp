// Simulated annealing. A move opens a wall, and closes another passage on the loop that this makes,
// so all cells stay joined. The loop runs from the wall's two cells to the solution, and along
// that:
//
//     start ---a-------b--- goal      Closing between a and b leads the solution through the wall.
//              |       |              Closing elsewhere hangs a part of one branch on the other.
//              +---|---+
//
// A wall within one branch changes next to nothing, and is never tried.

#include "maze/design/design.hpp"
#include "maze/algorithms.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/work.hpp"
#include "maze/design/brief.hpp"
#include "maze/design/corridors.hpp"

namespace mizmaze {
namespace {

/// Each move surveys the whole maze, and large ones need more moves too.
constexpr std::uint64_t kMostDesignedCells = 250'000;
/// So many moves without a better maze end the search, if the best is a good puzzle, and if not.
constexpr std::uint32_t kPatienceForWishes = 500;
constexpr std::uint32_t kPatienceForNeeds = 4000;

struct WallMove {
  std::uint32_t opens;
  std::uint32_t closes;
};

class Designer {
 public:
  Designer(const Maze& maze, const MazeOptions& options, const Context& context)
      : ground_(maze, context),
        corridors_(maze),
        now_(first_survey()),
        tried_(ground_),
        keeps_solution_(options.draw_with == DrawWith::Solution),
        brief_(options.requirements, ground_.cells, now_, keeps_solution_),
        shortfall_(brief_.judge(now_)),
        best_(shortfall_),
        random_(derive_seed(options.seed, Purpose::Design)) {}

  void run(std::uint64_t most_moves, const Context& context) {
    std::uint32_t fruitless = 0;
    for (std::uint64_t move = 0; move < most_moves && best_.total() > 0; ++move) {
      if (++fruitless > (best_.needs > 0 ? kPatienceForNeeds : kPatienceForWishes)) break;
      report(context, "designing", move, most_moves);
      if (!try_a_move() || !shortfall_.is_better_than(best_)) continue;
      best_ = shortfall_;
      since_best_.clear();
      fruitless = 0;
    }
    for (; !since_best_.empty(); since_best_.pop_back()) toggle(since_best_.back());
    if (best_.needs == 0) return;
    now_.take(corridors_);
    throw brief_.failure(now_);
  }

  void copy_to(Maze& maze) const {
    for (const Corridors::Edge& edge : corridors_.edges()) {
      if (!edge.is_fixed) maze.set_open(edge.id, edge.is_open);
    }
  }

 private:
  Survey first_survey() const {
    Survey survey(ground_);
    if (!survey.take(corridors_))
      throw bad_input("--design needs a way from the start to the goal");
    return survey;
  }

  void toggle(WallMove move) {
    corridors_.toggle(move.opens);
    corridors_.toggle(move.closes);
  }

  /// Returns whether the move was kept.
  bool try_a_move() {
    const std::optional<std::uint32_t> wall = pick_wall();
    const std::optional<std::uint32_t> passage = wall ? pick_passage(*wall) : std::nullopt;
    if (!passage) return false;
    const WallMove move{*wall, *passage};
    toggle(move);
    tried_.take(corridors_);
    const Shortfall shortfall = brief_.judge(tried_);
    if (shortfall.total() > shortfall_.total() + tolerance()) {
      toggle(move);
      return false;
    }
    std::swap(now_, tried_);
    shortfall_ = shortfall;
    since_best_.push_back(move);
    return true;
  }

  /// How much worse a move may make things: mostly next to nothing, and now and then a fork.
  double tolerance() {
    constexpr std::uint32_t kSteps = 1024;
    double share = static_cast<double>(random_.below(kSteps)) / kSteps;
    for (int squarings = 0; squarings < 4; ++squarings) share *= share;
    return share * std::min(brief_.cost_of_a_fork(), 2 * shortfall_.total());
  }

  /// A cell where a change may help: on the run along the border, behind the goal, or anywhere.
  Node pick_cell() {
    const Route& solution = now_.solution();
    const auto run = static_cast<std::uint32_t>(now_.measures().border_run);
    if (3 * std::size_t{run} > solution.size() && random_.below(2) == 0)
      return solution[now_.border_run_start() + random_.below(run)];
    const auto any_cell = [&] {
      return random_.below(static_cast<std::uint32_t>(ground_.to_goal.size()));
    };
    Node cell = any_cell();
    if (now_.measures().behind_goal > Brief::kMostBehindGoal && random_.below(2) == 0) {
      while (!now_.is_behind_goal(cell)) cell = any_cell();
    }
    return cell;
  }

  std::optional<std::uint32_t> pick_wall() {
    constexpr int kMostDraws = 200;
    for (int draw = 0; draw < kMostDraws; ++draw) {
      const Node cell = pick_cell();
      const std::span<const Step> walls = corridors_.walls_of(cell);
      if (walls.empty() || !now_.is_reached(cell)) continue;
      const Step wall = walls[random_.below(static_cast<std::uint32_t>(walls.size()))];
      if (now_.is_reached(wall.to) && now_.place_of(cell).branch != now_.place_of(wall.to).branch)
        return wall.edge;
    }
    return std::nullopt;
  }

  /// On the loop that the wall would open. The solution's part and the rest get an even chance,
  /// however long each is.
  std::optional<std::uint32_t> pick_passage(std::uint32_t wall) {
    const auto [a, b] = corridors_.edges()[wall].cells;
    const std::uint32_t first = std::min(now_.fork_of(a), now_.fork_of(b));
    const std::uint32_t along = std::max(now_.fork_of(a), now_.fork_of(b)) - first;
    const std::uint32_t depth_of_a = now_.place_of(a).depth;
    const std::uint32_t aside = depth_of_a + now_.place_of(b).depth;
    if (!keeps_solution_ && along > 0 && (aside == 0 || random_.below(2) == 0)) {
      const std::uint32_t at = first + random_.below(along);
      return passage_between(now_.solution()[at], now_.solution()[at + 1]);
    }
    if (aside == 0) return std::nullopt;
    const std::uint32_t steps = random_.below(aside);
    Node cell = steps < depth_of_a ? a : b;
    for (std::uint32_t left = steps < depth_of_a ? steps : steps - depth_of_a; left > 0; --left)
      cell = now_.place_of(cell).from;
    return passage_between(cell, now_.place_of(cell).from);
  }

  /// Empty if it must stay open.
  std::optional<std::uint32_t> passage_between(Node a, Node b) const {
    const std::span<const Step> passages = corridors_.passages_of(a);
    const std::uint32_t edge = std::ranges::find(passages, b, &Step::to)->edge;
    return corridors_.edges()[edge].is_fixed ? std::nullopt : std::optional(edge);
  }

  OpenGround ground_;
  Corridors corridors_;
  Survey now_;
  Survey tried_;
  bool keeps_solution_;
  Brief brief_;
  Shortfall shortfall_;
  Shortfall best_;
  /// Undoing these gives the best maze.
  std::vector<WallMove> since_best_;
  Random random_;
};

std::uint64_t usual_moves(std::uint64_t cells) {
  constexpr std::uint64_t kCellsInAllSurveys = 200'000'000;
  return std::min<std::uint64_t>(kCellsInAllSurveys / cells, 30'000);
}

}  // namespace

void check_designable(const Grid& grid, const MazeOptions& options) {
  Message obstacle;
  if (options.steps) obstacle = "--steps";
  if (percolates(options)) obstacle = "percolation";
  if (options.regions > 1) obstacle = "--regions";
  if (options.labyrinth > 0) obstacle = "--labyrinth";
  if (!options.circuits.empty()) obstacle = "--circuits";
  if (options.picture) obstacle = "a --picture that the walls draw";
  if (options.ends && options.ends->rule == EndsRule::None) obstacle = "--ends none";
  if (!obstacle.empty())
    throw bad_input("--design does not go with {}; leave that out, or add --no-design", obstacle);
  limits::check_cells(grid.cell_count(), kMostDesignedCells, "a maze with --design");
}

void design(Maze& maze, const MazeOptions& options, const Context& context) {
  const std::optional<std::uint32_t> tries = options.requirements.tries;
  Designer designer(maze, options, context);
  designer.run(tries ? *tries : usual_moves(maze.grid().cell_count()), context);
  designer.copy_to(maze);
}

}  // namespace mizmaze
