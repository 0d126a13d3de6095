#include "maze/generators/rectangle.hpp"

#include <algorithm>
#include <cstring>

#include "base/large_vector.hpp"

namespace mizmaze {
namespace {

using Word = BitPlane::Word;

/// A bit for each of the next 64 cells whose parent lies on this side.
Word cells_facing(const Rectangle::Cell* cells, Side side) {
  std::array<std::uint8_t, BitPlane::kWordBits> faces{};
  for (std::size_t i = 0; i < faces.size(); ++i)
    faces[i] = cells[i] == (Rectangle::kTaken | side) ? 1 : 0;
  // The product gathers the low bits of eight bytes in its top byte.
  constexpr Word kGather = 0x0102040810204080;
  Word bits = 0;
  for (std::size_t i = 0; i < faces.size(); i += 8) {
    Word eight = 0;
    std::memcpy(&eight, &faces[i], sizeof eight);
    bits |= ((eight * kGather) >> 56) << i;
  }
  return bits;
}

}  // namespace

Rectangle::Rectangle(Carver& carver) : carver_(carver), stride_(carver.grid().width() + 1) {
  const auto [width, height] = carver.grid().size();
  // With room for `cells_facing` to read past the last row.
  cells_ = large_vector((height + 2) * stride_ + BitPlane::kWordBits, kBorder);
  for (std::uint32_t y = 0; y < height; ++y) std::fill_n(at(0, y), width, Cell{0});
}

Rectangle::Cell* Rectangle::random_cell(Random& random) {
  const std::uint32_t x = random.below(carver_.grid().width());
  return at(x, random.below(carver_.grid().height()));
}

EdgeId Rectangle::edge_at(const Cell* cell, unsigned side) const {
  const Cell* owner = side == East || side == South ? cell : cell + offsets().at(side);
  const std::ptrdiff_t index = owner - cells_.data() - stride_;
  return lattice_edge(carver_.grid(), static_cast<std::uint32_t>(index % stride_),
                      static_cast<std::uint32_t>(index / stride_),
                      side == East || side == West ? kEastEdge : kSouthEdge);
}

void Rectangle::finish() {
  if (carver_.is_watched()) return;
  BitPlane& passages = carver_.passages();
  for (std::uint32_t y = 0; y < carver_.grid().height(); ++y) {
    const auto east = passages.row(2 * y + kEastEdge);
    const auto south = passages.row(2 * y + kSouthEdge);
    for (std::uint32_t i = 0; i < east.size(); ++i) {
      const Cell* cells = at(i * BitPlane::kWordBits, y);
      east[i] = cells_facing(cells, East) | cells_facing(cells + 1, West);
      south[i] = cells_facing(cells, South) | cells_facing(cells + stride_, North);
    }
    east.back() &= passages.last_word_mask();
    south.back() &= passages.last_word_mask();
  }
}

}  // namespace mizmaze
