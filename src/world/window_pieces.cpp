#include "world/window_pieces.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/work.hpp"

namespace mizmaze {

void check_window(const WorldWindow& window) {
  limits::checked_size(window.size);
  limits::check_cells(window.size.area(), limits::kAnalyzedCells, "a window into a world");
  const auto fits = [](std::int64_t first, std::int64_t length) {
    return first >= -kWorldRadius && first <= kWorldRadius - length + 1;
  };
  if (!fits(window.at.x, window.size.width) || !fits(window.at.y, window.size.height)) {
    throw bad_input("--at {},{} puts the window past the limit of {} cells from the origin",
                    window.at.x, window.at.y, with_commas(kWorldRadius));
  }
}

void for_each_piece(const WorldWindow& window, const Context& context,
                    const std::function<void(const Bounds&)>& work) {
  constexpr std::uint32_t kSide = 1024;
  const std::uint32_t columns = (window.size.width + kSide - 1) / kSide;
  const std::uint32_t rows = (window.size.height + kSide - 1) / kSide;
  parallel_for(context, "exploring", std::size_t{columns} * rows, [&](std::size_t piece, unsigned) {
    const auto x = static_cast<std::uint32_t>(piece % columns) * kSide;
    const auto y = static_cast<std::uint32_t>(piece / columns) * kSide;
    work({{window.at.x + x, window.at.y + y},
          {std::min(kSide, window.size.width - x), std::min(kSide, window.size.height - y)}});
  });
}

}  // namespace mizmaze
