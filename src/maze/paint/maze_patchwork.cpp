#include "maze/paint/maze_patchwork.hpp"

#include <algorithm>
#include <memory>

#include "maze/paint/maze_colors.hpp"

namespace mizmaze {
namespace {

/// A column or row of the patchwork: a line of blocks, or a slice of one.
struct Strip {
  std::uint32_t block;
  /// How far through the block its middle lies.
  float t;
};

/// A wide passage fades from one cell to the other in slices. Their number is odd, so that the
/// middle has the color of the block form. In a large maze they would only swell an SVG.
std::uint32_t slices_of_a_passage(MazeFigure figure, const Layout& layout) {
  constexpr std::uint64_t kMostSlices = 20000;
  if (!has_cell_coloring(figure.style())) return 1;
  const std::uint64_t cells = figure.subject().grid().cell_count();
  const auto slices = std::min<std::uint64_t>({layout.wall * 2 / 3, kMostSlices / cells, 15});
  return slices < 3 ? 1 : static_cast<std::uint32_t>((slices - 1) | 1);
}

/// Fills `starts` as `Patchwork::columns`.
std::vector<Strip> cut(const Ruler& ruler, std::uint32_t wall, std::uint32_t slices,
                       std::vector<std::uint32_t>& starts) {
  std::vector<Strip> strips;
  starts = {0};
  const auto add = [&](Strip strip, std::int64_t end) {
    end = std::min(end, static_cast<std::int64_t>(ruler.length()));
    if (end <= starts.back()) return;
    strips.push_back(strip);
    starts.push_back(static_cast<std::uint32_t>(end));
  };
  for (std::uint32_t block = 0; block < ruler.count(); ++block) {
    if (block % 2 == 1) {
      add({block, 0.5F}, ruler.start(block + 1));
      continue;
    }
    // On a seam, the first wall starts outside the picture.
    const std::int64_t start =
        block == 0 ? std::int64_t{ruler.start(1)} - wall : ruler.start(block);
    for (std::uint32_t slice = 1; slice <= slices; ++slice) {
      add({block, static_cast<float>(slice) / static_cast<float>(slices + 1)},
          start + (std::int64_t{wall} * slice + slices / 2) / slices);
    }
  }
  return strips;
}

}  // namespace

Patchwork maze_patchwork(MazeFigure figure, const Layout& layout, bool fills_marks,
                         const Context& context) {
  const auto colors = std::make_shared<const MazeColors>(figure, context);
  Patchwork patchwork{.background = colors->background()};
  const std::uint32_t slices = slices_of_a_passage(figure, layout);
  patchwork.read_row = [colors, fills_marks,
                        columns = cut(layout.columns, layout.wall, slices, patchwork.columns),
                        rows = cut(layout.rows, layout.wall, slices, patchwork.rows)](
                           std::uint32_t y, std::span<Color> row) {
    const Strip across = rows[y];
    std::ranges::transform(columns, row.begin(), [&](Strip down) {
      const double t = across.block % 2 == 0 ? across.t : down.t;
      return fills_marks ? colors->marked_block(down.block, across.block, t)
                         : colors->block(down.block, across.block, t);
    });
  };
  return patchwork;
}

}  // namespace mizmaze
