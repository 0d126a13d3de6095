#include "paint/state_picture.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "paint/color.hpp"
#include "paint/palette.hpp"
#include "paint/rectangles.hpp"
#include "paint/state_rows.hpp"
#include "paint/style_rules.hpp"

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

std::vector<Color> usual_colors(const Subject& subject, unsigned states) {
  if (std::holds_alternative<Cave>(subject)) return {rgb(0xf0e4cc), rgb(0x3a312c)};
  if (states > 2) return generations_colors(states);
  return {rgb(0xfbf9f4), rgb(0x1b2140)};
}

/// State 0 has the first color and state 1 the last, from where a dying cell fades back.
std::vector<Color> palette_colors(const Palette& palette, unsigned states) {
  std::vector<Color> colors = palette.spread(states, false);
  std::reverse(colors.begin() + 1, colors.end());
  return colors;
}

/// The newborn take the palette's end, and the oldest its start. Trails are a faint glow.
std::vector<Color> age_colors(const Style& style) {
  constexpr Color kNight = rgb(0x0d0f24);
  constexpr Color kTrail = rgb(0x4a3fb0);
  const Color ground = style.background.value_or(kNight);
  const std::vector<Color> hues =
      Palette(style.palette.empty() ? "#2fd3c9,#b25cf0,#ff5d73,#ffb238,#fffbe0" : style.palette)
          .spread(Ages::kOldest, false);
  std::vector<Color> colors{ground};
  for (unsigned age = 0; age < Ages::kOldest; ++age) {
    // Most cells die young, so the first few ages get most of the palette.
    const double share = std::log1p(age) / std::log(Ages::kOldest);
    colors.push_back(hues.at(std::lround((1 - share) * (Ages::kOldest - 1))));
  }
  const Color trail = style.ink.value_or(style.palette.empty() ? kTrail : hues.front());
  for (unsigned since = 0; since < Ages::kLongestTrail; ++since) {
    colors.push_back(
        blend(trail, ground, 0.25 + 0.75 * std::sqrt(1.0 * since / Ages::kLongestTrail)));
  }
  return colors;
}

}  // namespace

std::vector<Color> state_colors(const Figure& figure) {
  const Style& style = figure.style();
  if (std::holds_alternative<Maze>(figure.subject())) {
    const PlainColors plain = plain_colors(style);
    return {plain.background, plain.ink};
  }
  const auto* pattern = std::get_if<Pattern>(&figure.subject());
  if (pattern != nullptr && pattern->ages) return age_colors(style);
  const unsigned states = StateRows(figure.subject()).states();
  // A coloring has the palette to itself.
  const bool has_palette = !style.palette.empty() && !has_coloring(style);
  std::vector<Color> colors = !has_palette ? usual_colors(figure.subject(), states)
                                           : palette_colors(Palette(style.palette), states);
  // If just one of the two is given, the other must still stand out from it.
  const bool turns_over = (style.background && is_dark(*style.background) != is_dark(colors[0])) ||
                          (style.ink && is_dark(*style.ink) != is_dark(colors[1]));
  if (turns_over && !has_palette) std::swap(colors[0], colors[1]);
  colors[0] = style.background.value_or(colors[0]);
  colors[1] = style.ink.value_or(colors[1]);
  for (Color& color : std::span(colors).subspan(1)) color = over(color, colors[0]);
  return colors;
}

Raster state_raster(const Subject& subject, const Layout& layout, std::vector<Color> colors) {
  const bool has_two_states = colors.size() == 2;
  auto draw_rows = [=, states = StateRows::for_picture(subject),
                    stretched = BitPlane({layout.pixels.width, 1})](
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

void add_states(Scene& scene, const Subject& subject, const Layout& layout,
                const std::vector<Color>& colors) {
  StateRows states = StateRows::for_picture(subject);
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
  paths.move_to(scene);
}

}  // namespace mizmaze
