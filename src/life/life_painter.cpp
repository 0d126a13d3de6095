#include "life/life_painter.hpp"

#include <cmath>

#include "draw/color.hpp"
#include "draw/palette.hpp"
#include "life/hex_cells.hpp"
#include "life/life_worksheet.hpp"
#include "life/population_plot.hpp"

namespace mizmaze {
namespace {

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

class LifePainter final : public Painter {
 public:
  explicit LifePainter(LifeFigure figure) : Painter(figure), figure_(figure) {}

  Scene scene(const Context& context) const override {
    if (shows_hexagons(figure_)) return paint_hexagons(figure_, rows(), state_colors());
    return Painter::scene(context);
  }

  std::optional<Raster> raster(const Context& context) const override {
    return shows_hexagons(figure_) ? std::nullopt : Painter::raster(context);
  }

  std::vector<Page> worksheet(Paper paper, const Context& context) const override {
    return life_worksheet(figure_, paper, context);
  }

  Scene chart(const Context& context) const override {
    return paint_population(figure_, figure_.subject(), context);
  }

  std::vector<Color> state_colors() const override {
    return figure_.subject().ages ? age_colors(figure_.style()) : Painter::state_colors();
  }

 private:
  LifeFigure figure_;
};

class HexagonsForecast final : public Forecast {
 public:
  using Forecast::Forecast;

 private:
  PictureForecast picture_by_cell(const Style& style) const override {
    if (!can_show_hexagons(layout().size, style)) return Forecast::picture_by_cell(style);
    return {hexagons_picture_size(layout().size, layout().wrap, style), true};
  }
};

}  // namespace

std::unique_ptr<const Painter> painter_of_pattern(LifeFigure figure) {
  return std::make_unique<LifePainter>(figure);
}

std::shared_ptr<const Forecast> forecast_pattern(const GridLayout& grid, const Rule& rule,
                                                 std::uint32_t frames) {
  if (rule.is_hexagonal()) return std::make_shared<HexagonsForecast>(grid, frames);
  return std::make_shared<Forecast>(grid, frames);
}

}  // namespace mizmaze
