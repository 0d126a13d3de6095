#include <bit>

#include "maze/kruskal/block.hpp"

namespace mizmaze {
namespace {

/// One direction of a block that is cut into parts.
class Axis {
 public:
  Axis(std::uint32_t begin, std::uint32_t length, std::uint32_t grid_length, bool wraps,
       std::uint32_t part_side)
      : begin_(begin),
        length_(length),
        part_side_(part_side),
        part_shift_(std::countr_zero(part_side)),
        closes_(wraps && length == grid_length),
        shares_first_(!closes_ && (wraps || begin > 0)),
        shares_last_(!closes_ && (wraps || begin + length < grid_length)) {}

  /// A grid coordinate as an offset in the block. Once the block goes all the way round, the two
  /// sides of the seam are one line.
  std::uint32_t offset(std::uint32_t coordinate) const {
    return closes_ && coordinate == length_ ? 0 : coordinate - begin_;
  }
  std::uint32_t offsets() const { return length_ + 1; }

  bool is_cut(std::uint32_t offset) const {
    return (offset & (part_side_ - 1)) == 0 || offset == length_;
  }
  std::uint32_t cut(std::uint32_t offset) const { return (offset + part_side_ - 1) >> part_shift_; }
  std::uint32_t cuts() const { return cut(length_) + 1; }

  bool is_terminal(std::uint32_t offset) const {
    return (offset == 0 && shares_first_) || (offset == length_ && shares_last_);
  }

 private:
  std::uint32_t begin_;
  std::uint32_t length_;
  std::uint32_t part_side_;
  int part_shift_;
  bool closes_;
  bool shares_first_;
  bool shares_last_;
};

/// Numbers the parts' terminals, starting with those that are terminals of the whole block too. A
/// union-find set is named after its lowest member, so its name tells whether it has one of those.
class Nodes {
 public:
  Nodes(const Grid& grid, const CellBlock& block, std::uint32_t part_side,
        std::vector<CellPosition>& positions)
      : x_(block.corner.x, block.size.width, grid.width(), joins_left_and_right(grid.wrap()),
           part_side),
        y_(block.corner.y, block.size.height, grid.height(), joins_top_and_bottom(grid.wrap()),
           part_side),
        on_rows_(y_.cuts() * x_.offsets()),
        on_cuts_(on_rows_ + x_.cuts() * y_.offsets()),
        positions_(positions) {
    positions_.resize(on_cuts_);
  }

  std::uint32_t add(CellPosition position) {
    const std::uint32_t x = x_.offset(position.x);
    const std::uint32_t y = y_.offset(position.y);
    const std::uint32_t node =
        y_.is_cut(y) ? y_.cut(y) * x_.offsets() + x : on_rows_ + x_.cut(x) * y_.offsets() + y;
    positions_[node] = position;
    return x_.is_terminal(x) || y_.is_terminal(y) ? node : on_cuts_ + node;
  }

  std::uint32_t count() const { return 2 * on_cuts_; }
  std::uint32_t terminal_limit() const { return on_cuts_; }
  CellPosition position(std::uint32_t terminal) const { return positions_[terminal]; }

 private:
  Axis x_;
  Axis y_;
  std::uint32_t on_rows_;
  std::uint32_t on_cuts_;
  std::vector<CellPosition>& positions_;
};

}  // namespace

void Merger::merge(Maze& maze, const CellBlock& block, std::uint32_t part_side,
                   std::vector<Link>& links, std::size_t first) {
  if (links.size() == first) return;
  Nodes nodes(maze.grid(), block, part_side, positions_);
  edges_.resize(links.size() - first);
  for (std::size_t i = 0; i < edges_.size(); ++i) {
    const Link& link = links[first + i];
    edges_[i] = {link.rank, nodes.add(link.a), nodes.add(link.b)};
  }
  links.resize(first);
  sort_by_rank(edges_, sorted_, counts_);

  joined_.reset(nodes.count());
  linked_.reset(nodes.terminal_limit());
  for (const RankedEdge& edge : sorted_) {
    const std::uint32_t a = joined_.find(edge.a);
    const std::uint32_t b = joined_.find(edge.b);
    if (a == b) continue;
    if (std::max(a, b) >= nodes.terminal_limit()) {
      joined_.join(a, b);
      maze.set_open(ranked_edge(edge.rank));
    } else if (linked_.join(a, b)) {
      // A link that closes a cycle of lighter links can never open, so only a forest goes on.
      links.push_back({edge.rank, nodes.position(a), nodes.position(b)});
    }
  }
}

}  // namespace mizmaze
