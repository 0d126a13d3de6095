#include "draw/terminal/terminal_squares.hpp"

#include <algorithm>
#include <vector>

#include "base/work.hpp"
#include "draw/color.hpp"
#include "draw/terminal/ansi_line.hpp"

namespace mizmaze {

void show_squares(Size size, const ColorRows& read_row, const Terminal& terminal, Sink& sink,
                  const Context& context) {
  const bool fits_wide = 2 * std::uint64_t{size.width} <= terminal.columns;
  const bool halves = !fits_wide && terminal.unicode;
  AnsiLine line(terminal);
  std::vector<Color> upper(size.width);
  std::vector<Color> lower(size.width);
  for (std::uint32_t y = 0; y < size.height; y += halves ? 2 : 1) {
    report(context, "writing", y, size.height);
    read_row(y, upper);
    std::ranges::fill(lower, kTransparent);
    if (halves && y + 1 < size.height) read_row(y + 1, lower);
    for (std::uint32_t x = 0; x < size.width; ++x) {
      if (!halves || upper[x] == lower[x]) {
        line.add(fits_wide ? "  " : " ", upper[x]);
      } else if (upper[x].alpha == 0) {
        line.add("▄", upper[x], lower[x]);
      } else {
        line.add("▀", lower[x], upper[x]);
      }
    }
    line.end(sink);
  }
}

}  // namespace mizmaze
