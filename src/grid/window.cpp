#include "grid/window.hpp"

#include <algorithm>
#include <bit>

namespace mizmaze {
namespace {

using Word = BitPlane::Word;

}  // namespace

Bounds find_bounds(const Cells& cells) {
  std::uint32_t left = cells.width();
  std::uint32_t top = cells.height();
  std::uint32_t right = 0;
  std::uint32_t bottom = 0;
  for (const BitPlane& plane : cells.planes()) {
    for (std::uint32_t y = 0; y < plane.height(); ++y) {
      std::uint32_t x = 0;
      for (const Word word : plane.row(y)) {
        if (word != 0) {
          left = std::min(left, x + std::countr_zero(word));
          right = std::max(right, x + BitPlane::kWordBits - std::countl_zero(word));
          top = std::min(top, y);
          bottom = std::max(bottom, y + 1);
        }
        x += BitPlane::kWordBits;
      }
    }
  }
  if (right == 0) return {};
  return {{left, top}, {right - left, bottom - top}};
}

Cells copy_window(const Cells& cells, const Bounds& window) {
  Cells copy(window.size, cells.states());
  for (std::size_t bit = 0; bit < copy.planes().size(); ++bit) {
    BitPlane& plane = copy.planes()[bit];
    for (std::uint32_t y = 0; y < plane.height(); ++y) {
      const std::int64_t source_y = window.corner.y + y;
      if (source_y < 0 || source_y >= cells.height()) continue;
      const std::span<const Word> source =
          cells.planes()[bit].row(static_cast<std::uint32_t>(source_y));
      std::int64_t x = window.corner.x;
      for (Word& word : plane.row(y)) {
        word = word_from(source, x);
        x += BitPlane::kWordBits;
      }
      plane.row(y).back() &= plane.last_word_mask();
    }
  }
  return copy;
}

}  // namespace mizmaze
