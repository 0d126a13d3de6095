#include "maze/generators/bit_rectangle.hpp"

#include <algorithm>
#include <bit>

namespace mizmaze {

BitRectangle::BitRectangle(Carver& carver)
    : carver_(carver),
      passages_(carver.passages()),
      stride_(carver.grid().width() + 1),
      offsets_{0 - stride_, 1, stride_, 0 - Cell{1}},
      to_owners_{offsets_[North], 0, 0, offsets_[West]},
      taken_(BitPlane::words_for(end() + stride_ + 1)) {
  for (std::uint32_t x = 0; x < stride_; ++x) {
    take(x);
    take(end() + x);
  }
  for (Cell row = at(0, 0); row < end(); row += stride_) take(row + stride_ - 1);
}

SideSet BitRectangle::sides_to_tree(Cell cell) const {
  const std::uint32_t x = cell % stride_;
  const SideSet inward = side_if(cell >= at(0, 1), North) | side_if(x + 2 < stride_, East) |
                         side_if(cell + stride_ < end(), South) | side_if(x > 0, West);
  return inward & ~free_sides(cell);
}

BitRectangle::Cell BitRectangle::next_free(Cell cell) const {
  while (cell < end()) {
    const Word free = ~taken_[cell / kWordBits] >> (cell % kWordBits);
    if (free != 0) return std::min(cell + std::countr_zero(free), end());
    cell += kWordBits - cell % kWordBits;
  }
  return end();
}

}  // namespace mizmaze
