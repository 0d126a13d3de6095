#include "figure/layout.hpp"

#include <algorithm>
#include <cmath>

#include "draw/raster.hpp"

namespace mizmaze {
namespace {

/// About the longer side of a picture whose sizes are left to us.
constexpr std::uint32_t kUsualPixels = 1280;

}  // namespace

std::uint32_t fitting_pitch(Size cells, std::uint32_t least, std::uint32_t most) {
  return usual_pitch(std::max(cells.width, cells.height), least, most);
}

Layout with_rulers(std::uint32_t cell, std::uint32_t wall, Ruler columns, Ruler rows) {
  return {cell, wall, columns, rows, checked_picture_size(columns.length(), rows.length())};
}

std::uint32_t usual_pitch(std::uint32_t cells, std::uint32_t least, std::uint32_t most) {
  constexpr std::uint32_t kMostEnlargement = 4;
  const std::uint32_t for_few = std::min(kUsualPixels / 2 / cells, kMostEnlargement * most);
  return std::max(std::clamp(kUsualPixels / cells, least, most), for_few);
}

Layout lay_out_cells(Size size, const Style& style) {
  constexpr std::uint32_t kLargestCell = 16;
  const std::uint32_t cell = style.cell.value_or(fitting_pitch(size, 1, kLargestCell));
  return with_rulers(cell, 0, Ruler::even(size.width, cell), Ruler::even(size.height, cell));
}

}  // namespace mizmaze
