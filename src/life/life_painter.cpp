#include "life/life_painter.hpp"

#include <cmath>

#include <cstring>
#include <numbers>
#include "automaton/rule_definition.hpp"
#include "base/big_numbers.hpp"
#include "base/errors.hpp"
#include "draw/color.hpp"
#include "draw/palette.hpp"
#include "draw/terminal/terminal_squares.hpp"
#include "figure/figure.hpp"
#include "figure/state_picture.hpp"
#include "grid/pattern.hpp"
#include "life/hex_cells.hpp"
#include "life/life_worksheet.hpp"
#include "life/population_plot.hpp"
#include "life/shading.hpp"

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

/// A rule with states of its own may name their colors. Those that it leaves open differ in hue.
std::vector<Color> colors_of_rule(const Rule& rule) {
  std::vector<Color> colors = usual_state_colors(rule.states);
  if (!rule.definition) return colors;
  for (std::size_t state = 0; state < rule.definition->colors.size(); ++state) {
    if (state > 1)
      colors[state] = to_color(oklch(0.76 - 0.07 * static_cast<double>(state % 3), 0.15,
                                     static_cast<double>(state) * std::numbers::phi + 0.3));
    colors[state] = rule.definition->colors[state].value_or(colors[state]);
  }
  return colors;
}

/// Where cells take whole pixels.
class LifePainter : public Painter {
 public:
  LifePainter(LifeFigure figure, BigBounds window)
      : Painter(figure), figure_(figure), window_(std::move(window)) {}

  Scene scene(const Context& context) const override {
    if (shows_hexagons(figure_, rows().size()))
      return paint_hexagons(figure_, rows(), state_colors());
    return Painter::scene(context);
  }

  std::optional<Raster> raster(const Context& context) const override {
    return shows_hexagons(figure_, rows().size()) ? std::nullopt : Painter::raster(context);
  }

  std::vector<Page> worksheet(Paper paper, const Context& context) const override {
    return life_worksheet(figure_, paper, context);
  }

  Scene chart(const Context& context) const override {
    return paint_population(figure_, figure_.subject(), context);
  }

  std::vector<Color> state_colors() const override {
    const Pattern& pattern = figure_.subject();
    return pattern.ages ? age_colors(figure_.style())
                        : colors_of_states(figure_.style(), colors_of_rule(pattern.rule));
  }

  bool shows_each_cell() const override {
    return pattern().ages || window_ == extent_of(pattern());
  }
  std::uint64_t cell_count() const override { return rows().size().area(); }

 protected:
  const Pattern& pattern() const { return figure_.subject(); }

  /// The pattern, or one whose states are its ages.
  const Pattern& shown() const {
    if (!pattern().ages) return pattern();
    if (!of_ages_) of_ages_ = {.cells = pattern().ages->cells, .corner = pattern().ages->corner};
    return *of_ages_;
  }

  StateRows rows() const override {
    const BigBounds own = pattern().ages
                              ? widened({pattern().ages->corner, pattern().ages->cells.size()})
                              : extent_of(pattern());
    if (window_ == own && is_dense(pattern())) return Painter::rows();
    if (!suits_dense_cells(0, window_)) {
      throw bad_input(
          "{}x{} cells are too many to draw each by --cell; use --width, or pick a window with "
          "--view",
          window_.width.to_string(), window_.height.to_string());
    }
    if (!in_window_)
      in_window_ =
          std::make_shared<const Cells>(cells_in(shown(), window_.corner, size_of(window_)));
    return StateRows(in_window_);
  }

 private:
  LifeFigure figure_;
  BigBounds window_;
  mutable std::optional<Pattern> of_ages_;
  mutable std::shared_ptr<const Cells> in_window_;
};

/// Where they do not. Any `Style::cell` is one that asks for finer pixels on paper.
class ShadingPainter final : public LifePainter {
 public:
  ShadingPainter(LifeFigure figure, const PatternFraming& framing)
      : LifePainter(figure, framing.window), camera_(framing.camera.value()) {
    const std::uint32_t zoom = figure.style().cell.value_or(1);
    camera_.pixels = checked_picture_size(std::uint64_t{camera_.pixels.width} * zoom,
                                          std::uint64_t{camera_.pixels.height} * zoom);
    camera_.cells_a_pixel /= zoom;
  }

  Scene scene(const Context& /*context*/) const override {
    const Color ground = state_colors().front();
    PathsByColor paths;
    merge_rectangles(camera_.pixels, rows_by(camera_), [&](const Patch& patch) {
      if (patch.color == ground) return;
      paths[patch.color].add_rectangle({1.0 * patch.left, 1.0 * patch.top},
                                       patch.right - patch.left, patch.bottom - patch.top);
    });
    Scene scene{camera_.pixels, ground};
    paths.move_to(scene);
    return scene;
  }

  std::optional<Raster> raster(const Context& /*context*/) const override {
    auto draw_rows = [read_row = rows_by(camera_), row = std::vector<Color>(camera_.pixels.width)](
                         std::uint32_t y, std::span<std::uint8_t> pixels) mutable {
      read_row(y, row);
      std::memcpy(pixels.data(), row.data(), pixels.size());
      return 1U;
    };
    return Raster{camera_.pixels, PixelFormat::Rgba, {}, std::move(draw_rows)};
  }

  void show(const Terminal& terminal, Sink& sink, const Context& context) const override {
    PlaneCamera coarse = camera_;
    const double zoom =
        1.0 * std::max(camera_.pixels.width, camera_.pixels.height) / terminal.columns;
    coarse.cells_a_pixel *= zoom;
    coarse.pixels = {
        static_cast<std::uint32_t>(std::max(1L, std::lround(camera_.pixels.width / zoom))),
        static_cast<std::uint32_t>(std::max(1L, std::lround(camera_.pixels.height / zoom)))};
    show_squares(coarse.pixels, rows_by(coarse), terminal, sink, context);
  }

  bool cells_take_whole_pixels() const override { return false; }
  bool shows_each_cell() const override { return false; }
  std::uint64_t cell_count() const override { return camera_.pixels.area(); }
  double columns() const override {
    return 1.0 * camera_.pixels.width / whole().style().cell.value_or(1);
  }

 private:
  /// Nothing is worked out until a row is asked for.
  ColorRows rows_by(const PlaneCamera& camera) const {
    return [tree = tree_of(shown()), camera, colors = state_colors(),
            shading = std::shared_ptr<DensityShading>()](std::uint32_t y,
                                                         std::span<Color> row) mutable {
      if (!shading) shading = std::make_shared<DensityShading>(tree, camera, colors);
      shading->read_row(y, row);
    };
  }

  PlaneCamera camera_;
};

class PatternForecast final : public Forecast {
 public:
  PatternForecast(const GridLayout& grid, std::uint32_t frames, bool is_hexagonal)
      : Forecast(grid, frames), is_hexagonal_(is_hexagonal) {}

  PictureForecast picture(const Style& style) const override {
    const PatternFraming framing =
        framing_of(widened({.size = layout().size}), style, /*is_bounded=*/true);
    return framing.camera ? PictureForecast{framing.camera->pixels} : Forecast::picture(style);
  }

 private:
  PictureForecast picture_by_cell(const Style& style) const override {
    if (!is_hexagonal_ || !can_show_hexagons(layout().size, style))
      return Forecast::picture_by_cell(style);
    return {hexagons_picture_size(layout().size, layout().wrap, style), true};
  }

  bool is_hexagonal_;
};

}  // namespace

std::unique_ptr<const Painter> painter_of_pattern(LifeFigure figure) {
  const PatternFraming& framing = *findings_of(figure, {}).framing;
  if (framing.camera) return std::make_unique<ShadingPainter>(figure, framing);
  return std::make_unique<LifePainter>(figure, framing.window);
}

std::shared_ptr<const Forecast> forecast_pattern(const GridLayout& grid, const Rule& rule,
                                                 std::uint32_t frames) {
  return std::make_shared<PatternForecast>(grid, frames, rule.is_hexagonal());
}

}  // namespace mizmaze
