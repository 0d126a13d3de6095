#include "figure/state_picture.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "draw/color.hpp"
#include "draw/palette.hpp"
#include "draw/rectangles.hpp"
#include "draw/style_rules.hpp"

namespace mizmaze {
namespace {

/// A dying cell glows, then fades toward the background.
std::vector<Color> generations_colors(unsigned states) {
  constexpr Color kNight = rgb(0x10122b);
  std::vector<Color> colors{kNight, rgb(0xfff6d6)};
  for (unsigned state = 2; state < states; ++state) {
    const double age = (state - 1.5) / (states - 1.5);
    colors.push_back(to_color(oklch(0.84 - 0.56 * age, 0.19 - 0.07 * age, 0.22 - 0.45 * age)));
  }
  return colors;
}

/// Sets the pixels of each set bit.
void stretch_bits(std::span<const BitPlane::Word> bits, const Ruler& columns, BitPlane& pixels) {
  std::ranges::fill(pixels.row(0), 0);
  for (std::uint32_t i = 0; i < bits.size(); ++i) {
    for (BitPlane::Word word = bits[i]; word != 0;) {
      const std::uint32_t begin = i * BitPlane::kWordBits + std::countr_zero(word);
      const std::uint32_t end = begin + std::countr_one(word >> std::countr_zero(word));
      pixels.set_run(columns.start(begin), columns.start(end), 0);
      word &= word + (word & -word);  // Clears the lowest run.
    }
  }
}

/// State 0 has the first color and state 1 the last, from where a dying cell fades back.
std::vector<Color> palette_colors(const Palette& palette, unsigned states) {
  std::vector<Color> colors = palette.spread(states, false);
  std::reverse(colors.begin() + 1, colors.end());
  return colors;
}

}  // namespace

std::vector<Color> usual_state_colors(unsigned states) {
  if (states > 2) return generations_colors(states);
  return {rgb(0xfbf9f4), rgb(0x1b2140)};
}

std::vector<Color> colors_of_states(const Style& style, std::vector<Color> colors) {
  // A coloring has the palette to itself.
  const bool has_palette = !style.palette.empty() && !has_coloring(style);
  if (has_palette)
    colors = palette_colors(Palette(style.palette), static_cast<unsigned>(colors.size()));
  // If just one of the two is given, the other must still stand out from it.
  const bool turns_over = (style.background && is_dark(*style.background) != is_dark(colors[0])) ||
                          (style.ink && is_dark(*style.ink) != is_dark(colors[1]));
  if (turns_over && !has_palette) std::swap(colors[0], colors[1]);
  colors[0] = style.background.value_or(colors[0]);
  colors[1] = style.ink.value_or(colors[1]);
  for (Color& color : std::span(colors).subspan(1)) color = over(color, colors[0]);
  return colors;
}

Raster state_raster(StateRows rows, const Layout& layout, std::vector<Color> colors) {
  const bool has_two_states = colors.size() == 2;
  auto draw_rows = [=, states = std::move(rows), stretched = BitPlane({layout.pixels.width, 1})](
                       std::uint32_t y, std::span<std::uint8_t> pixels) mutable {
    const std::uint32_t row = layout.rows.index_at(y);
    if (!has_two_states) {
      const std::span<const std::uint8_t> bytes = states.bytes(row);
      for (std::uint32_t x = 0; x < bytes.size(); ++x) {
        std::fill_n(&pixels[layout.columns.start(x)], layout.cell, bytes[x]);
      }
    } else if (layout.columns.is_pixel_for_pixel()) {
      pack_bits(states.bits(row), pixels);
    } else {
      stretch_bits(states.bits(row), layout.columns, stretched);
      pack_bits(stretched.row(0), pixels);
    }
    return layout.rows.start(row + 1) - y;
  };
  return {layout.pixels, has_two_states ? PixelFormat::Bit : PixelFormat::Index, std::move(colors),
          std::move(draw_rows)};
}

Scene state_scene(StateRows states, const Layout& layout, const std::vector<Color>& colors) {
  const auto read_row = [&](std::uint32_t y, std::span<Color> row) {
    std::ranges::transform(states.bytes(y), row.begin(), [&](std::uint8_t state) {
      return state == 0 ? kTransparent : colors[state];
    });
  };
  PathsByColor paths;
  merge_rectangles(states.size(), read_row, [&](const Patch& patch) {
    const double x = layout.columns.start(patch.left);
    const double y = layout.rows.start(patch.top);
    paths[patch.color].add_rectangle({x, y}, layout.columns.start(patch.right) - x,
                                     layout.rows.start(patch.bottom) - y);
  });
  Scene scene{layout.pixels, colors.front()};
  paths.move_to(scene);
  return scene;
}

}  // namespace mizmaze
