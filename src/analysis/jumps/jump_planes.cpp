#include "analysis/jumps/jump_planes.hpp"

#include <utility>

namespace mizmaze {
namespace {

using BitBlock = std::array<BitPlane::Word, BitPlane::kWordBits>;

/// Swaps the two quarters beside the diagonal, and then does so within each quarter.
void transpose_bits(BitBlock& block) {
  BitPlane::Word low = ~BitPlane::Word{0};
  for (std::size_t half = block.size() / 2; half > 0; half /= 2) {
    low ^= low << half;
    for (std::size_t y = 0; y < block.size(); y = (y + half + 1) & ~half) {
      const BitPlane::Word changed = ((block[y] >> half) ^ block[y + half]) & low;
      block[y] ^= changed << half;
      block[y + half] ^= changed;
    }
  }
}

BitPlane transposed_plane(const BitPlane& plane) {
  constexpr std::uint32_t kSide = BitPlane::kWordBits;
  BitPlane turned({plane.height(), plane.width()});
  for (std::uint32_t top = 0; top < plane.height(); top += kSide) {
    for (std::uint32_t left = 0; left < plane.width(); left += kSide) {
      BitBlock block{};
      for (std::uint32_t y = top; y < std::min(top + kSide, plane.height()); ++y)
        block[y - top] = plane.row(y)[left / kSide];
      transpose_bits(block);
      for (std::uint32_t x = left; x < std::min(left + kSide, plane.width()); ++x)
        turned.row(x)[top / kSide] = block[x - left];
    }
  }
  return turned;
}

/// For each square of a word, the bit to its east and the bit to its west.
std::array<BitPlane::Word, 2> bits_beside(std::span<const BitPlane::Word> row, std::size_t word) {
  constexpr std::uint32_t kLast = BitPlane::kWordBits - 1;
  return {(row[word] >> 1) | (word + 1 < row.size() ? row[word + 1] << kLast : 0),
          (row[word] << 1) | (word > 0 ? row[word - 1] >> kLast : 0)};
}

BitPlane outer_corners(const BitPlane& floor) {
  BitPlane corners(floor.size());
  for (std::uint32_t y = 1; y + 1 < floor.height(); ++y) {
    for (std::size_t word = 0; word < floor.words_per_row(); ++word) {
      const auto [east, west] = bits_beside(floor.row(y), word);
      for (const std::uint32_t other : {y - 1, y + 1}) {
        const auto [far_east, far_west] = bits_beside(floor.row(other), word);
        corners.row(y)[word] |=
            floor.row(y)[word] & floor.row(other)[word] & ((east & ~far_east) | (west & ~far_west));
      }
    }
  }
  return corners;
}

BitPlane walls_and(const BitPlane& jump_points, const BitPlane& floor) {
  BitPlane stops = floor;
  stops.invert();
  for (std::uint32_t y = 0; y < stops.height(); ++y) {
    for (std::size_t word = 0; word < stops.words_per_row(); ++word)
      stops.row(y)[word] |= jump_points.row(y)[word];
  }
  return stops;
}

}  // namespace

JumpPlanes::JumpPlanes(BitPlane floor)
    : floor_(std::move(floor)),
      jump_points_(outer_corners(floor_)),
      stops_by_row_(walls_and(jump_points_, floor_)),
      stops_by_column_(transposed_plane(stops_by_row_)) {}

bool JumpPlanes::is_one_jump(CellPosition from, CellPosition to) const {
  const Side across = from.x < to.x ? East : West;
  const Side down = from.y < to.y ? South : North;
  while (from.x != to.x && from.y != to.y) {
    if (!can_go_between(from, across, down)) return false;
    from = moved(moved(from, across, 1), down, 1);
  }
  const std::uint32_t left = std::max(from.x, to.x) - std::min(from.x, to.x) +
                             std::max(from.y, to.y) - std::min(from.y, to.y);
  return left <= steps_to_stop(from, from.x == to.x ? down : across);
}

}  // namespace mizmaze
