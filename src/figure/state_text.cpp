#include "figure/state_text.hpp"

#include <algorithm>
#include <string>

#include "base/work.hpp"

namespace mizmaze {

void write_states(StateRows& rows, std::uint32_t slice_height, const Marks& marks, Sink& sink,
                  const Context& context) {
  constexpr std::string_view kCharacters = ".#+";
  const auto [width, height] = rows.size();
  auto mark = marks.begin();
  std::string line(std::size_t{width} + 1, '\n');
  for (std::uint32_t y = 0; y < height; ++y) {
    report(context, "writing", y, height);
    std::ranges::transform(rows.bytes(y), line.begin(), [&](std::uint8_t state) {
      return kCharacters[std::min<std::size_t>(state, 2)];
    });
    for (; mark != marks.end() && mark->cell / width == y; ++mark)
      line[mark->cell % width] = mark->letter;
    if (y > 0 && y % slice_height == 0) sink.write("\n");
    sink.write(line);
  }
}

}  // namespace mizmaze
