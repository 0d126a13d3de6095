#include "grid/block_form.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace mizmaze {
namespace {

using Word = BitPlane::Word;

constexpr Word kEvenBits = 0x5555555555555555;

/// Moves bit i of the low half to bit 2i.
constexpr Word spread(Word bits) {
  bits &= 0xffffffff;
  bits = (bits | (bits << 16)) & 0x0000ffff0000ffff;
  bits = (bits | (bits << 8)) & 0x00ff00ff00ff00ff;
  bits = (bits | (bits << 4)) & 0x0f0f0f0f0f0f0f0f;
  bits = (bits | (bits << 2)) & 0x3333333333333333;
  return (bits | (bits << 1)) & kEvenBits;
}

bool bit_at(std::span<const Word> words, std::uint32_t x) {
  return ((words[x / BitPlane::kWordBits] >> (x % BitPlane::kWordBits)) & 1) != 0;
}

bool in_raster_order(CellPosition a, CellPosition b) {
  return std::tie(a.y, a.x) < std::tie(b.y, b.x);
}

}  // namespace

BlockForm::BlockForm(const Maze& maze) : maze_(maze), presence_(maze.grid().presence()) {
  const std::uint32_t width = maze.grid().width();
  for (const Door& door : maze.ends().doors) {
    const CellPosition offset = kSideBlocks.at(door.side);
    doors_.push_back({2 * (door.cell % width) + offset.x, 2 * (door.cell / width) + offset.y});
  }
  std::ranges::sort(doors_, in_raster_order);
}

std::span<const Word> BlockForm::passages_in(std::uint32_t y) const {
  // Above the first row lies the seam, whose bits are clear unless the grid wraps.
  return maze_.passages().row(y == 0 ? maze_.passages().height() - 1 : y - 1);
}

bool BlockForm::is_open_to_west(std::uint32_t y) const {
  const Grid& grid = maze_.grid();
  return y % 2 == 1 &&
         maze_.passages().get(grid.width() - 1, 2 * row_across_seam(grid, y / 2) + kEastEdge);
}

bool BlockForm::is_wall(std::uint32_t x, std::uint32_t y) const {
  if (x % 2 == 0 && y % 2 == 0) return true;
  if (x % 2 == 1 && y % 2 == 1) return presence_ != nullptr && !presence_->get(x / 2, y / 2);
  if (x == 0 ? is_open_to_west(y) : bit_at(passages_in(y), (x - 1) / 2)) return false;
  return !std::ranges::binary_search(doors_, CellPosition{x, y}, in_raster_order);
}

void BlockForm::read_row(std::uint32_t y, std::span<Word> walls) const {
  const std::span<const Word> passages = passages_in(y);
  const bool holds_cells = y % 2 == 1;
  // A cell's east edge is the block after it, so one bit spills into the next word.
  Word spilled = is_open_to_west(y) ? 1 : 0;
  for (std::size_t i = 0; i < walls.size(); ++i) {
    const Word open = i / 2 < passages.size() ? spread(passages[i / 2] >> (i % 2 * 32)) : 0;
    walls[i] = holds_cells ? kEvenBits & ~((open << 2) | spilled) : ~(open << 1);
    spilled = open >> 62;
    if (holds_cells && presence_ != nullptr && i / 2 < passages.size()) {
      walls[i] |= spread(~presence_->row(y / 2)[i / 2] >> (i % 2 * 32)) << 1;
    }
  }
  walls.back() &= ~Word{0} >> ((0U - size().width) % BitPlane::kWordBits);
  for (const CellPosition door : std::ranges::equal_range(doors_, y, {}, &CellPosition::y)) {
    walls[door.x / BitPlane::kWordBits] &= ~(Word{1} << (door.x % BitPlane::kWordBits));
  }
}

}  // namespace mizmaze
