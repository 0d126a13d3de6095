#include "paint/fabrication/blocks.hpp"

#include <cmath>
#include <limits>
#include <utility>
#include <vector>

namespace mizmaze {
namespace {

using CornerAt = std::function<Point(std::uint32_t x, std::uint32_t y)>;

class BlockTracer {
 public:
  BlockTracer(const BitPlane& blocks, const CornerAt& corner_at)
      : blocks_(blocks),
        corner_at_(corner_at),
        piece_of_side_((blocks.width() + 1ULL) * blocks.height(), kUntraced) {}

  /// Along a row, a new edge into the blocks is a new piece's outline. A new edge out of them is a
  /// hole in the piece that was entered last.
  std::vector<Piece> trace() && {
    for (std::int64_t y = 0; y < blocks_.height(); ++y) {
      std::uint32_t piece = 0;
      for (std::int64_t x = 0; x <= blocks_.width(); ++x) {
        const bool enters = is_set({x, y});
        if (enters == is_set({x - 1, y})) continue;
        if (piece_of_side({x, y}) != kUntraced) {
          piece = piece_of_side({x, y});
        } else if (enters) {
          piece = static_cast<std::uint32_t>(pieces_.size());
          pieces_.emplace_back();
          follow({x, y + 1}, {0, -1}, piece);
        } else {
          follow({x, y}, {0, 1}, piece);
        }
      }
    }
    return std::move(pieces_);
  }

 private:
  static constexpr std::uint32_t kUntraced = std::numeric_limits<std::uint32_t>::max();

  bool is_set(Position at) const {
    return at.x >= 0 && at.x < blocks_.width() && at.y >= 0 && at.y < blocks_.height() &&
           blocks_.get(static_cast<std::uint32_t>(at.x), static_cast<std::uint32_t>(at.y));
  }

  /// For the upright side that leads from this corner to the next row.
  std::uint32_t& piece_of_side(Position corner) {
    return piece_of_side_[corner.y * (blocks_.width() + 1) + corner.x];
  }

  /// The block that lies ahead of a corner, and to one side.
  bool is_set_ahead(Position corner, Position heading, Position side) const {
    return is_set({corner.x + (heading.x + side.x < 0 ? -1 : 0),
                   corner.y + (heading.y + side.y < 0 ? -1 : 0)});
  }

  /// Walks round with the blocks on its left, where y grows upward.
  void follow(Position start, Position heading, std::uint32_t piece) {
    Polyline& ring = pieces_[piece].emplace_back();
    Position at = start;
    do {
      if (heading.x == 0) piece_of_side({at.x, heading.y < 0 ? at.y - 1 : at.y}) = piece;
      at = {at.x + heading.x, at.y + heading.y};
      const Position left{-heading.y, heading.x};
      const Position right{heading.y, -heading.x};
      const bool turns_left = !is_set_ahead(at, heading, left);
      if (!turns_left && !is_set_ahead(at, heading, right)) continue;
      heading = turns_left ? left : right;
      ring.push_back(
          corner_at_(static_cast<std::uint32_t>(at.x), static_cast<std::uint32_t>(at.y)));
    } while (at != start);
    ring.push_back(ring.front());
  }

  const BitPlane& blocks_;
  const CornerAt& corner_at_;
  std::vector<std::uint32_t> piece_of_side_;
  std::vector<Piece> pieces_;
};

}  // namespace

Area area_of_blocks(const BitPlane& blocks, const CornerAt& corner_at) {
  return Area::of(BlockTracer(blocks, corner_at).trace());
}

double strip_edge(std::uint32_t block, double pitch, double width) {
  const std::uint32_t line = block / 2;
  return line * pitch + (block % 2 == 0 ? -width : width) / 2;
}

Area square_walls(const Polylines& walls, double pitch, double width) {
  if (walls.empty()) return Area::of({});
  const auto whole = [](double value) { return static_cast<std::uint32_t>(std::lround(value)); };
  const Point last = bounds_of(walls).far_corner() * 2;
  BitPlane blocks({whole(last.x) + 1, whole(last.y) + 1});
  for (const Polyline& wall : walls) {
    for (const Point block : {wall.front() * 2, wall.front() + wall.back(), wall.back() * 2})
      blocks.set(whole(block.x), whole(block.y), true);
  }
  return area_of_blocks(blocks, [&](std::uint32_t x, std::uint32_t y) {
    return Point{strip_edge(x, pitch, width), strip_edge(y, pitch, width)};
  });
}

}  // namespace mizmaze
