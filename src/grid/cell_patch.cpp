#include "grid/cell_patch.hpp"

#include <array>

namespace mizmaze {

void for_each_patch(const Cells& cells, Position corner, const PatchSink& take) {
  constexpr std::uint32_t kRows = 256;
  std::array<BitPlane::Word, kRows> strip{};
  for (std::size_t plane = 0; plane < cells.planes().size(); ++plane) {
    const BitPlane& bits = cells.planes()[plane];
    for (std::uint32_t top = 0; top < bits.height(); top += kRows) {
      const std::uint32_t rows = std::min(kRows, bits.height() - top);
      for (std::uint32_t word = 0; word < bits.words_per_row(); ++word) {
        for (std::uint32_t y = 0; y < rows; ++y) strip[y] = bits.row(top + y)[word];
        take({{corner.x + word * BitPlane::kWordBits, corner.y + top},
              plane,
              std::span(strip).first(rows)});
      }
    }
  }
}

void for_each_patch(std::span<const Streak> runs, Position corner, const PatchSink& take) {
  constexpr std::int64_t kWidth = BitPlane::kWordBits;
  for (const Streak& run : runs) {
    for (std::int64_t done = 0; done < run.length; done += kWidth) {
      const BitPlane::Word row =
          ~BitPlane::Word{0} >> (kWidth - std::min(kWidth, run.length - done));
      for (std::size_t plane = 0; (run.state >> plane) != 0; ++plane) {
        if (((run.state >> plane) & 1) == 0) continue;
        take({{corner.x + run.x + done, corner.y + run.y}, plane, {&row, 1}});
      }
    }
  }
}

void paste(const CellPatch& patch, Cells& cells) {
  BitPlane& bits = cells.planes()[patch.plane];
  const std::int64_t word = patch.corner.x >> 6;
  const std::int64_t shift = patch.corner.x & 63;
  const auto words = static_cast<std::int64_t>(bits.words_per_row());
  if (word < -1 || word >= words) return;
  const std::int64_t top = patch.corner.y;
  const std::int64_t bottom = std::min<std::int64_t>(top + std::ssize(patch.rows), bits.height());
  for (std::int64_t y = std::max<std::int64_t>(top, 0); y < bottom; ++y) {
    const BitPlane::Word source = patch.rows[y - top];
    if (source == 0) continue;
    const std::span<BitPlane::Word> row = bits.row(static_cast<std::uint32_t>(y));
    if (word >= 0) row[word] |= source << shift;
    if (shift != 0 && word + 1 < words) row[word + 1] |= source >> (BitPlane::kWordBits - shift);
    if (word + 2 >= words) row.back() &= bits.last_word_mask();
  }
}

}  // namespace mizmaze
