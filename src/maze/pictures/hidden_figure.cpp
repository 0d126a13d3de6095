// A path is led through every part of the figure, and then winds until it fills them. The rest of
// the maze starts as twigs on that path and winds in the same way, so both look alike.

#include "maze/pictures/hidden_figure.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/errors.hpp"
#include "grid/topology.hpp"
#include "maze/ends.hpp"
#include "maze/generators/choices.hpp"
#include "maze/pictures/gray_plane.hpp"
#include "maze/pictures/tour.hpp"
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
        graph_(without_walls(grid)),
        context_(context),
        random_(derive_seed(seed, Purpose::HiddenFigure)),
        cover_(cover_of_cells(*tiling_of(grid), figure)) {
    for (const double share : cover_) is_figure_.push_back(share >= 0.5);
  }

  Groundwork hide() {
    const std::vector<Node> path = tour_of_figure(grid_, graph_, is_figure_, random_, context_);
    if (path.size() < 2) throw too_thin(0);
    WindingTree tree(graph_, random_, path.front());
    for (std::size_t i = 1; i < path.size(); ++i) tree.attach(path[i], path[i - 1]);
    tree.wind(path, is_figure_,
              static_cast<std::size_t>(kDeadEnds *
                                       static_cast<double>(std::ranges::count(is_figure_, true))),
              context_);
    if (overlap_of(tree) < kGoodOverlap) tree.wind(nodes_of(tree), is_figure_, 0, context_);
    if (const double overlap = overlap_of(tree); overlap < kLeastOverlap) throw too_thin(overlap);
    grow_background(tree);
    return {grid_, passages_of(tree), ends_across(grid_, path.front(), path.back())};
  }

 private:
  /// The share of the figure's cells that the path leaves out, so that it has dead ends too.
  static constexpr double kDeadEnds = 0.045;
  /// Below this overlap it leaves out none that it can reach, and below the next it is refused.
  static constexpr double kGoodOverlap = 0.88;
  static constexpr double kLeastOverlap = 0.85;

  Error too_thin(double overlap) const {
    return bad_input(
        "the figure is too thin for {}x{} cells: a solution would match only {:.0f}% of it\n"
        "use a larger --size or a bolder figure, or draw a photograph with --draw-with walls",
        grid_.width(), grid_.height(), std::floor(100 * overlap));
  }

  std::vector<Node> nodes_of(const WindingTree& tree) const {
    std::vector<Node> nodes;
    for (Node node = 0; node < graph_.size(); ++node) {
      if (tree.has(node)) nodes.push_back(node);
    }
    return nodes;
  }

  /// The intersection of the solution and the figure, over their union.
  double overlap_of(const WindingTree& solution) const {
    double both = 0;
    double either = 0;
    for (Node node = 0; node < graph_.size(); ++node) {
      both += solution.has(node) ? cover_[node] : 0;
      either += solution.has(node) ? 1 : cover_[node];
    }
    return both / either;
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
    constexpr double kPercentOnSolution = 14;
    constexpr double kPercentOnTwigs = 4;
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
    std::vector<Node> stack = nodes_of(tree);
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
