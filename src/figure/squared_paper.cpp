#include "figure/squared_paper.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "draw/color.hpp"

namespace mizmaze {

void add_squared_cells(Page& page, const BitPlane& cells, std::uint32_t given_rows, Point corner,
                       double side) {
  const auto at = [&](std::uint32_t x, std::uint32_t y) {
    return corner + Point{x * side, y * side};
  };
  Path live;
  for (std::uint32_t y = 0; y < std::min(given_rows, cells.height()); ++y) {
    for (std::uint32_t x = 0; x < cells.width(); ++x) {
      if (cells.get(x, y)) live.add_rectangle(at(x, y), side, side);
    }
  }
  Path lines;
  for (std::uint32_t x = 0; x <= cells.width(); ++x)
    lines.add_line(at(x, 0), at(x, cells.height()));
  for (std::uint32_t y = 0; y <= cells.height(); ++y)
    lines.add_line(at(0, y), at(cells.width(), y));
  page.items.emplace_back(Fill{std::move(live), rgb(0x262626)});
  page.items.emplace_back(Stroke{std::move(lines), rgb(0x8c8c8c), kThinnestLine});
}

double side_for_a_pencil(Size cells, const Box& room) {
  constexpr double kLeastSide = 2.5;
  constexpr double kLargestSide = 14;
  const double side = largest_scale({1.0 * cells.width, 1.0 * cells.height}, room);
  if (side < kLeastSide) {
    throw bad_input(
        "{}x{} cells are too many to fill in by hand: they would be {:.2g} mm wide\n"
        "use a smaller --size, or a larger --paper",
        cells.width, cells.height, std::max(side, 0.0));
  }
  return std::min(side, kLargestSide);
}

}  // namespace mizmaze
