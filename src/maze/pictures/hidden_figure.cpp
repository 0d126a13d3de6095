// A path is led through every part of the figure, and then winds until it fills them. The rest of
// the maze starts as twigs on that path and winds in the same way, so both look alike.

#include "maze/pictures/hidden_figure.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <queue>
#include <tuple>
#include <utility>

#include "analysis/distances.hpp"
#include "base/errors.hpp"
#include "grid/topology.hpp"
#include "maze/ends.hpp"
#include "maze/generators/choices.hpp"
#include "maze/pictures/gray_plane.hpp"
#include "maze/pictures/winding_tree.hpp"

namespace mizmaze {
namespace {

/// The share of each cell that the figure covers.
std::vector<double> cover_of_cells(const Tiling& tiling, const BitPlane& figure) {
  const Point extent = tiling.floor_extent;
  const GrayPlane shares = resampled(figure, {static_cast<std::uint32_t>(std::ceil(extent.x)),
                                              static_cast<std::uint32_t>(std::ceil(extent.y))});
  std::vector<double> cover;
  for (const Point center : tiling.centers)
    cover.push_back(gray_at(shares, {center.x / extent.x, center.y / extent.y}));
  return cover;
}

class FigureHider {
 public:
  FigureHider(const Grid& grid, const BitPlane& figure, Seed seed, const Context& context)
      : grid_(grid),
        tiling_(tiling_of(grid)),
        graph_(without_walls(grid)),
        context_(context),
        random_(derive_seed(seed, Purpose::HiddenFigure)),
        cover_(cover_of_cells(*tiling_, figure)) {
    for (const double share : cover_) is_figure_.push_back(share >= 0.5);
  }

  Groundwork hide() {
    const std::vector<Node> stops = hearts_of_parts();
    if (stops.empty()) throw too_thin(0);
    const Node start = door_cell(stops.front(), -1);
    WindingTree tree(graph_, random_, start);
    std::vector<Node> path{start};
    for (const Node stop : stops) lead(tree, path, stop);
    const Node goal = door_cell(path.back(), 1, &tree);
    if (!lead(tree, path, goal)) throw too_thin(0);
    tree.wind(path, is_figure_,
              static_cast<std::size_t>(kDeadEnds *
                                       static_cast<double>(std::ranges::count(is_figure_, true))),
              context_);
    check_overlap(tree);
    grow_background(tree);
    return {grid_, passages_of(tree), ends_across(grid_, start, goal)};
  }

 private:
  /// The share of the figure's cells that the path leaves out, so that it has dead ends too.
  static constexpr double kDeadEnds = 0.035;

  Error too_thin(double overlap) const {
    return bad_input(
        "the figure is too thin for {}x{} cells: a solution would match only {:.0f}% of it\n"
        "use a larger --size or a bolder figure, or draw a photograph with --draw-with walls",
        grid_.width(), grid_.height(), std::floor(100 * overlap));
  }

  /// The cell farthest inside each part of the figure, from left to right. Specks are left out.
  std::vector<Node> hearts_of_parts() const {
    constexpr std::size_t kFewestCells = 8;
    std::vector<Node> outside;
    for (Node node = 0; node < graph_.size(); ++node) {
      if (!is_figure_[node] || can_have_door(grid_, node)) outside.push_back(node);
    }
    const Field depth = distances_from(graph_, outside, context_);
    std::vector<bool> is_left = is_figure_;
    std::vector<Node> hearts;
    for (Node first = 0; first < graph_.size(); ++first) {
      if (!is_left[first]) continue;
      is_left[first] = false;
      std::vector<Node> part{first};
      for (std::size_t i = 0; i < part.size(); ++i) {
        graph_.for_each_step(part[i], [&](Step step) {
          if (is_left[step.to]) part.push_back(step.to);
          is_left[step.to] = false;
        });
      }
      if (part.size() >= kFewestCells)
        hearts.push_back(std::ranges::max(part, {}, [&](Node node) { return depth[node]; }));
    }
    std::ranges::sort(hearts, {}, [&](Node node) { return std::pair(place_of(node).x, node); });
    return hearts;
  }

  /// Rounded, since the last digit of a round grid's centers differs between platforms.
  Position place_of(Node node) const {
    return {std::llround(1000 * tiling_->centers[node].x),
            std::llround(1000 * tiling_->centers[node].y)};
  }

  /// The free cell on the outline that lies most nearly left (-1) or right (1) of a cell.
  Node door_cell(Node level_with, int way, const WindingTree* tree = nullptr) const {
    std::pair<std::int64_t, Node> best{std::numeric_limits<std::int64_t>::max(), 0};
    for (Node node = 0; node < graph_.size(); ++node) {
      if (!can_have_door(grid_, node) || (tree != nullptr && tree->has(node))) continue;
      const std::int64_t aside = std::abs(place_of(node).y - place_of(level_with).y);
      best = std::min(best, {aside / 2 - way * place_of(node).x, node});
    }
    return best.second;
  }

  /// Continues the path to a cell by the cheapest way, which keeps to the figure where it can, and
  /// to its middle, and off the outline. Returns false if the path has walled that cell in.
  bool lead(WindingTree& tree, std::vector<Node>& path, Node goal) {
    constexpr std::uint32_t kStep = 8;
    constexpr std::uint32_t kStepOutside = 60;
    using Arrival = std::tuple<std::uint64_t, Node, Node>;
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> queue;
    std::map<Node, Node> came_from;
    queue.emplace(0, path.back(), path.back());
    while (!queue.empty() && !came_from.contains(goal)) {
      const auto [cost, node, from] = queue.top();
      queue.pop();
      if (!came_from.emplace(node, from).second) continue;
      graph_.for_each_step(node, [&, cost = cost, node = node](Step step) {
        if (tree.has(step.to) || came_from.contains(step.to)) return;
        // Chance bends the way, which would stand out if it were straight.
        const std::uint32_t usual =
            is_figure_[step.to] && !can_have_door(grid_, step.to) ? kStep : kStepOutside;
        queue.emplace(cost + 1 + random_.below(2 * usual), step.to, node);
      });
    }
    if (!came_from.contains(goal)) return tree.has(goal);
    std::vector<Node> way;
    for (Node node = goal; node != path.back(); node = came_from.at(node)) way.push_back(node);
    for (; !way.empty(); way.pop_back()) {
      tree.attach(way.back(), path.back());
      path.push_back(way.back());
    }
    return true;
  }

  void check_overlap(const WindingTree& solution) const {
    constexpr double kLeastOverlap = 0.85;
    double both = 0;
    double either = 0;
    for (Node node = 0; node < graph_.size(); ++node) {
      both += solution.has(node) ? cover_[node] : 0;
      either += solution.has(node) ? 1 : cover_[node];
    }
    if (both < kLeastOverlap * either) throw too_thin(both / either);
  }

  /// A twig goes on through cells that touch nothing else of the tree, so that it has room to wind.
  void grow_twig(WindingTree& tree, Node node, std::vector<Node>& grown) {
    constexpr int kLongestTwig = 40;
    for (int length = 0; length < kLongestTwig; ++length) {
      const Choices choices(graph_, node, [&](Node next) {
        if (tree.has(next)) return false;
        const Choices crowd(graph_, next, [&](Node other) {
          return tree.has(other) && other != node && other != tree.parent(node);
        });
        return crowd.empty() || length == 0;
      });
      if (choices.empty()) return;
      const Node next = choices.pick(random_).to;
      tree.attach(next, node);
      grown.push_back(node = next);
    }
  }

  void grow_background(WindingTree& tree) {
    // Many twigs start on the solution, or else one long wall would trace the figure.
    constexpr double kPercentOnSolution = 22;
    constexpr double kPercentOnTwigs = 9;
    std::vector<Node> buds;
    for (Node node = 0; node < graph_.size(); ++node) {
      if (tree.has(node) && random_.chance(kPercentOnSolution)) buds.push_back(node);
    }
    std::vector<Node> grown;
    while (!buds.empty()) {
      const std::size_t before = grown.size();
      grow_twig(tree, random_.take_from(buds), grown);
      for (std::size_t i = before; i < grown.size(); ++i) {
        if (random_.chance(kPercentOnTwigs)) buds.push_back(grown[i]);
      }
    }
    tree.wind(std::move(grown), std::vector<bool>(graph_.size(), true), 0, context_);
    attach_the_rest(tree);
  }

  void attach_the_rest(WindingTree& tree) {
    std::vector<Node> stack;
    for (Node node = 0; node < graph_.size(); ++node) {
      if (tree.has(node)) stack.push_back(node);
    }
    random_.shuffle(stack);
    while (!stack.empty()) {
      const Choices choices(graph_, stack.back(), [&](Node next) { return !tree.has(next); });
      if (choices.empty()) {
        stack.pop_back();
        continue;
      }
      const Node next = choices.pick(random_).to;
      tree.attach(next, stack.back());
      stack.push_back(next);
    }
  }

  Maze passages_of(const WindingTree& tree) const {
    Maze maze(grid_);
    for (Node node = 0; node < graph_.size(); ++node) {
      graph_.for_each_step(node, [&](Step step) {
        if (step.to == tree.parent(node)) maze.set_open(step.edge);
      });
    }
    return maze;
  }

  const Grid& grid_;
  std::shared_ptr<const Tiling> tiling_;
  Graph graph_;
  const Context& context_;
  Random random_;
  std::vector<double> cover_;
  std::vector<bool> is_figure_;
};

}  // namespace

Groundwork hide_figure(const Grid& grid, const BitPlane& figure, Seed seed,
                       const Context& context) {
  return FigureHider(grid, figure, seed, context).hide();
}

double cells_across_figure(const BitPlane& figure) {
  // The mean width of its parts should take this many cells.
  constexpr double kCellsAPart = 9;
  constexpr double kFewestCells = 56;
  constexpr double kMostCells = 320;
  double edge = 1;
  for (std::uint32_t y = 1; y < figure.height(); ++y) {
    for (std::uint32_t x = 1; x < figure.width(); ++x) {
      const bool here = figure.get(x, y);
      edge += (here != figure.get(x - 1, y) ? 1 : 0) + (here != figure.get(x, y - 1) ? 1 : 0);
    }
  }
  const double part_width = std::max(1.0, 2 * static_cast<double>(figure.count()) / edge);
  return std::clamp(kCellsAPart * std::max(figure.width(), figure.height()) / part_width,
                    kFewestCells, kMostCells);
}

}  // namespace mizmaze
