#include <algorithm>
#include <functional>

#include "base/work.hpp"
#include "maze/kruskal/block.hpp"

namespace mizmaze {
namespace {

constexpr std::uint32_t kPartsPerSide = 4;

using LeafSolver = std::function<void(const CellBlock&, std::vector<Link>&)>;

struct Worker {
  Merger merger;
  TileSolver solver;
  std::vector<Link> links;
};

/// The part of a square of this side that lies on the grid.
CellBlock block_at(const Grid& grid, CellPosition corner, std::uint32_t side) {
  return {corner,
          {std::min(side, grid.width() - corner.x), std::min(side, grid.height() - corner.y)}};
}

Size blocks_across(const Grid& grid, std::uint32_t side) {
  return {(grid.width() + side - 1) / side, (grid.height() + side - 1) / side};
}

/// Depth first, so that only a few blocks' links exist at a time.
void solve_block(Maze& maze, const CellBlock& block, std::uint32_t side, std::uint32_t leaf_side,
                 const LeafSolver& solve_leaf, Merger& merger, std::vector<Link>& links) {
  if (side == leaf_side) {
    solve_leaf(block, links);
    return;
  }
  const std::uint32_t part_side = side / kPartsPerSide;
  const std::size_t first_link = links.size();
  for (std::uint32_t y = 0; y < block.size.height; y += part_side) {
    for (std::uint32_t x = 0; x < block.size.width; x += part_side) {
      const CellBlock part =
          block_at(maze.grid(), {block.corner.x + x, block.corner.y + y}, part_side);
      solve_block(maze, part, part_side, leaf_side, solve_leaf, merger, links);
    }
  }
  merger.merge(maze, block, part_side, links, first_link);
}

/// Large tasks leave few links to keep, but there must be enough of them to share out, and each
/// must end soon enough for progress to show.
std::uint32_t task_side_for(const Grid& grid) {
  constexpr std::uint64_t kEnoughTasks = 48;
  constexpr std::uint32_t kLargestSide = 2048;
  std::uint32_t side = kTileSide;
  while (side < kLargestSide && blocks_across(grid, side * kPartsPerSide).area() >= kEnoughTasks) {
    side *= kPartsPerSide;
  }
  return side;
}

}  // namespace

void carve_kruskal_tiled(Maze& maze, const KruskalEdges& edges, const Context& context) {
  const Grid& grid = maze.grid();
  const std::uint32_t task_side = task_side_for(grid);
  const Size tasks = blocks_across(grid, task_side);
  std::vector<std::vector<Link>> task_links(tasks.area());
  std::vector<Worker> workers(worker_count(context, task_links.size()));

  parallel_for(context, "carving", task_links.size(), [&](std::size_t task, unsigned worker) {
    const CellPosition corner{static_cast<std::uint32_t>(task % tasks.width) * task_side,
                              static_cast<std::uint32_t>(task / tasks.width) * task_side};
    Worker& own = workers[worker];
    const auto solve_tile = [&](const CellBlock& tile, std::vector<Link>& links) {
      own.solver.solve(maze, edges, tile, links);
    };
    own.links.clear();
    solve_block(maze, block_at(grid, corner, task_side), task_side, kTileSide, solve_tile,
                own.merger, own.links);
    task_links[task] = own.links;
  });

  const auto take_task = [&](const CellBlock& block, std::vector<Link>& links) {
    const std::size_t row = block.corner.y / task_side;
    const std::vector<Link> taken =
        std::move(task_links[row * tasks.width + block.corner.x / task_side]);
    links.insert(links.end(), taken.begin(), taken.end());
  };
  std::uint32_t root_side = task_side * kPartsPerSide;
  while (blocks_across(grid, root_side).area() > 1) root_side *= kPartsPerSide;
  Worker& first = workers.front();
  first.links.clear();
  solve_block(maze, {{0, 0}, grid.size()}, root_side, task_side, take_task, first.merger,
              first.links);
}

}  // namespace mizmaze
