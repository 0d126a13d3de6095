#include "publish/dataset/item_maker.hpp"

#include "maze/algorithms.hpp"
#include "maze/ends.hpp"
#include "mizmaze/solve.hpp"

namespace mizmaze {

bool ItemMaker::is_perfect() const {
  const MazeOptions& generator = plan_.generators[origin_.generator];
  return !plan_.has_block_mazes && generator.braid == 0 && generator.rooms == 1 &&
         !percolates(generator);
}

void ItemMaker::carve(std::uint64_t index) {
  origin_ = origin_of(plan_, index, context_);
  solution_.clear();
  const MazeOptions& generator = plan_.generators[origin_.generator];
  if (generator.algorithm != Algorithm::Kruskal || generator.bias != 0 || !is_perfect() ||
      !SmallKruskal::takes(origin_.size)) {
    maze_ = carve_item(plan_, origin_, context_);
    connections_.assign(*maze_);
    return;
  }
  maze_.reset();
  if (!kruskal_) kruskal_.emplace();
  connections_.size = origin_.size;
  connections_.bytes.resize(static_cast<std::size_t>(2 * origin_.size.area()));
  kruskal_->carve(origin_.size, origin_.seed, connections_.bytes);
}

void ItemMaker::solve() {
  if (!maze_ && !plan_.ends) {
    const auto [start, goal] =
        draw_ends(static_cast<std::uint32_t>(connections_.cells()), origin_.seed);
    tree_solver_.solve(connections_, start, goal, solution_);
    return;
  }
  Maze& walls = maze_ ? *maze_ : maze_.emplace(connections_.to_maze());
  place_item_ends(plan_, origin_, walls, context_);
  if (is_perfect()) {
    tree_solver_.solve(connections_, walls.ends().start.value(), walls.ends().goals.front(),
                       solution_);
  } else {
    solution_ = mizmaze::solve(walls, context_);
  }
}

const Maze& ItemMaker::maze() {
  if (maze_) return *maze_;
  Maze& walls = maze_.emplace(connections_.to_maze());
  if (!solution_.empty()) place_item_ends(plan_, origin_, walls, context_);
  return walls;
}

}  // namespace mizmaze
