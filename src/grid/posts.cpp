#include "grid/posts.hpp"

#include "grid/block_form.hpp"

namespace mizmaze {
namespace {

Size distinct_posts(const Grid& grid) {
  return {grid.width() + (joins_left_and_right(grid.wrap()) ? 0 : 1),
          grid.height() + (joins_top_and_bottom(grid.wrap()) ? 0 : 1)};
}

}  // namespace

Graph post_graph(const Maze& maze) {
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

Field on_corners(const Grid& grid, Field on_posts) {
  if (grid.wrap() == Wrap::None) return on_posts;
  const Size posts = distinct_posts(grid);
  Field field;
  field.reserve(Size{grid.width() + 1, grid.height() + 1}.area());
  for (std::uint32_t y = 0; y <= grid.height(); ++y) {
    const auto row = on_posts.begin() + std::ptrdiff_t{y % posts.height} * posts.width;
    field.insert(field.end(), row, row + posts.width);
    field.push_back(*row);
  }
  return field;
}

}  // namespace mizmaze
