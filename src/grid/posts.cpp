#include "grid/posts.hpp"

#include <algorithm>
#include <utility>

#include "grid/block_form.hpp"

namespace mizmaze {
namespace {

Size distinct_posts(const Grid& grid) {
  return {grid.width() + (joins_left_and_right(grid.wrap()) ? 0 : 1),
          grid.height() + (joins_top_and_bottom(grid.wrap()) ? 0 : 1)};
}

Graph lattice_post_graph(const Maze& maze) {
  const Size posts = distinct_posts(maze.grid());
  const BlockForm blocks(maze);
  BitPlane edges({posts.width, 2 * posts.height});
  BitPlane row({blocks.size().width, 1});
  // The walls in a row of blocks are the edges in the same row of the posts' lattice.
  for (std::uint32_t y = 0; y < std::min(edges.height(), blocks.size().height); ++y) {
    blocks.read_row(y, row.row(0));
    const std::uint32_t first_block = y % 2 == kEastEdge ? 1 : 0;
    for (std::uint32_t x = 0; x < posts.width && 2 * x + first_block < row.width(); ++x) {
      edges.set(x, y, row.get(2 * x + first_block, 0));
    }
  }
  return Graph(edges);
}

bool has_lattice_of_posts(const Grid& grid) {
  return grid.is_lattice() && grid.presence() == nullptr && !is_twisted(grid.wrap());
}

Field lattice_corners(const Grid& grid, Field on_posts) {
  if (grid.wrap() == Wrap::None) return on_posts;
  const Size posts = distinct_posts(grid);
  Field field;
  field.reserve(Size{grid.width() + 1, grid.height() + 1}.area());
  for (std::uint32_t y = 0; y <= grid.height(); ++y) {
    const auto row = on_posts.begin() + std::int64_t{y % posts.height} * posts.width;
    field.insert(field.end(), row, row + posts.width);
    field.push_back(*row);
  }
  return field;
}

}  // namespace

Posts::Posts(const Maze& maze)
    : grid_(maze.grid()),
      graph_(has_lattice_of_posts(grid_) ? lattice_post_graph(maze)
                                         : build_from_tiling(maze, *tiling_of(grid_))) {}

Graph Posts::build_from_tiling(const Maze& maze, const Tiling& tiling) {
  post_of_corner_.assign(tiling.corners.size(), kNoEdgeId);
  std::vector<std::array<Node, 2>> walls;
  std::vector<bool> is_listed(tiling.edges.size());
  for (CellId cell = 0; cell < tiling.cell_count(); ++cell) {
    if (!grid_.has(cell)) continue;
    const auto sides = tiling.sides_of(cell);
    for (std::uint8_t side = 0; side < sides.size(); ++side) {
      const std::uint32_t corner = sides[side].corner;
      post_of_corner_[corner] = tiling.posts[corner];
      if (const std::optional<EdgeId> edge = edge_on_side(grid_, cell, side)) {
        if (maze.is_open(*edge) || is_listed[*edge]) continue;
        is_listed[*edge] = true;
      } else if (std::ranges::count(maze.ends().doors, Door{cell, side}) > 0) {
        continue;
      }
      walls.push_back(
          {tiling.posts[corner], tiling.posts[sides[(side + 1) % sides.size()].corner]});
    }
  }
  return {static_cast<Node>(tiling.corners.size()), walls};
}

Field Posts::on_corners(Field on_posts) const {
  if (has_lattice_of_posts(grid_)) return lattice_corners(grid_, std::move(on_posts));
  Field field;
  for (const std::uint32_t post : post_of_corner_)
    field.push_back(post == kNoEdgeId ? kNoValue : on_posts[post]);
  return field;
}

}  // namespace mizmaze
