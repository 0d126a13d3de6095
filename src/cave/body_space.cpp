#include "cave/body_space.hpp"

#include <vector>

#include "grid/wrap.hpp"

namespace mizmaze {
namespace {

using Word = BitPlane::Word;
constexpr std::uint32_t kTopBit = BitPlane::kWordBits - 1;

/// Walls grow one cell to the left and one up. Beyond a side that does not wrap, all is wall.
void thicken_once(BitPlane& walls, Wrap wrap) {
  const std::uint32_t last_x = walls.width() - 1;
  for (std::uint32_t y = 0; y < walls.height(); ++y) {
    const bool wall_beyond = !joins_left_and_right(wrap) || walls.get(0, y);
    const std::span<Word> row = walls.row(y);
    for (std::size_t i = 0; i < row.size(); ++i)
      row[i] |= (row[i] >> 1) | (i + 1 < row.size() ? row[i + 1] << kTopBit : 0);
    if (wall_beyond) walls.set(last_x, y);
  }
  const std::vector<Word> first(walls.row(0).begin(), walls.row(0).end());
  for (std::uint32_t y = 0; y < walls.height(); ++y) {
    const std::span<const Word> below =
        y + 1 < walls.height() ? walls.row(y + 1) : std::span<const Word>(first);
    for (std::size_t i = 0; i < below.size(); ++i) walls.row(y)[i] |= below[i];
  }
  if (!joins_top_and_bottom(wrap)) walls.set_run(0, walls.width(), walls.height() - 1);
}

/// Floor grows one cell to the right and one down.
void thin_once(BitPlane& walls, Wrap wrap) {
  const std::uint32_t last_y = walls.height() - 1;
  for (std::uint32_t y = 0; y <= last_y; ++y) {
    Word carry = !joins_left_and_right(wrap) || walls.get(walls.width() - 1, y) ? 1 : 0;
    for (Word& word : walls.row(y)) {
      const Word before = (word << 1) | carry;
      carry = word >> kTopBit;
      word &= before;
    }
  }
  const std::vector<Word> last(walls.row(last_y).begin(), walls.row(last_y).end());
  for (std::uint32_t y = last_y + 1; y-- > (joins_top_and_bottom(wrap) ? 0 : 1);) {
    const std::span<const Word> above = y > 0 ? walls.row(y - 1) : std::span<const Word>(last);
    for (std::size_t i = 0; i < above.size(); ++i) walls.row(y)[i] &= above[i];
  }
}

}  // namespace

void thicken_walls(BitPlane& walls, Wrap wrap, std::uint32_t body) {
  for (std::uint32_t side = 1; side < body; ++side) thicken_once(walls, wrap);
}

void thin_walls(BitPlane& walls, Wrap wrap, std::uint32_t body) {
  for (std::uint32_t side = 1; side < body; ++side) thin_once(walls, wrap);
}

}  // namespace mizmaze
