#include "cave/paint/cave_picture.hpp"

#include <algorithm>
#include <cstring>
#include <iterator>
#include <memory>

#include "analysis/contours.hpp"
#include "analysis/level.hpp"
#include "base/limits.hpp"
#include "cave/paint/level_marks.hpp"
#include "cave/paint/relief_sampler.hpp"
#include "cave/paint/stroke_rows.hpp"
#include "cave/paint/tones.hpp"
#include "draw/patchwork.hpp"
#include "draw/style_rules.hpp"
#include "figure/layout.hpp"

namespace mizmaze {
namespace {

/// In cells. The light comes from the top left.
constexpr Point kTowardLight{-0.4, -0.55};

struct Look {
  CaveLook kind;
  std::uint32_t cell;
  Size pixels;
};

Look look_of(CaveFigure figure) {
  constexpr std::uint32_t kPosterPixels = 4096;
  const Cave& cave = figure.subject();
  const Style& style = figure.style();
  const Size cells = cave.walls.size();
  CaveLook kind = style.look.value_or(cave.is_inverted ? CaveLook::Islands : CaveLook::Rock);
  std::uint32_t cell = lay_out_cells(cells, style).cell;
  // Shading needs two pixels a cell.
  if (!style.cell && kind != CaveLook::Flat && cell == 1 &&
      2 * std::max(cells.width, cells.height) <= kPosterPixels)
    cell = 2;
  const bool is_too_large = cells.area() > limits::kAnalyzedCells;
  if (cell == 1 && kind == CaveLook::Rock) kind = CaveLook::Flat;
  if (!style.look && (style.cell == 1U || is_too_large)) kind = CaveLook::Flat;
  return {
      kind, cell,
      checked_picture_size(std::uint64_t{cells.width} * cell, std::uint64_t{cells.height} * cell)};
}

/// Draws a cave's rows from the top.
class RockRows {
 public:
  RockRows(CaveFigure figure, const Look& look, const Context& context)
      : cell_(look.cell),
        colors_(figure, context),
        tones_(look.kind, figure.style(), colors_),
        here_(cell_, {}),
        toward_light_(cell_, kTowardLight),
        ground_(look.pixels.width / cell_),
        row_tones_(look.pixels.width),
        row_(look.pixels.width) {
    if (const auto strokes = level_strokes(figure, cell_, context); !strokes.empty())
      marks_.emplace(strokes);
    if (look.kind != CaveLook::Flat) relief_.emplace(figure.subject(), figure.style(), context);
  }

  bool has_only_tones() const { return relief_ && !marks_ && !colors_.is_tinted(); }
  bool is_opaque() const { return colors_.floor().alpha == 255; }
  const std::vector<Color>& palette() const { return tones_.palette(); }

  void draw_tones(std::uint32_t y, std::span<std::uint8_t> tones) {
    const std::span<const float> heights = here_.row(*relief_, y);
    const std::span<const float> sunward = toward_light_.row(*relief_, y);
    for (std::size_t x = 0; x < heights.size(); ++x) {
      tones[x] = tones_.at(heights[x], sunward[x], static_cast<float>(cell_));
    }
  }

  void draw_colors(std::uint32_t y, std::span<std::uint8_t> bytes) {
    const bool starts_cells = y % cell_ == 0;
    if (relief_) draw_tones(y, row_tones_);
    if (!relief_) {
      if (starts_cells) colors_.read_cells(y / cell_, ground_);
      for (std::uint32_t x = 0; x < row_.size(); ++x) row_[x] = ground_[x / cell_];
    } else if (colors_.is_tinted()) {
      if (starts_cells) colors_.read_ground(y / cell_, ground_);
      for (std::uint32_t x = 0; x < row_.size(); ++x)
        row_[x] = tones_.tinted(row_tones_[x], ground_[x / cell_]);
    } else {
      for (std::uint32_t x = 0; x < row_.size(); ++x) row_[x] = palette()[row_tones_[x]];
    }
    if (marks_) marks_->draw(y, row_);
    if (!is_opaque()) {
      std::memcpy(bytes.data(), row_.data(), row_.size() * sizeof(Color));
      return;
    }
    for (std::size_t x = 0; x < row_.size(); ++x) std::memcpy(&bytes[3 * x], &row_[x], 3);
  }

 private:
  std::uint32_t cell_;
  CaveColors colors_;
  Tones tones_;
  /// Empty for the flat look.
  std::optional<Relief> relief_;
  ReliefSampler here_;
  ReliefSampler toward_light_;
  std::optional<StrokeRows> marks_;
  std::vector<Color> ground_;
  std::vector<std::uint8_t> row_tones_;
  std::vector<Color> row_;
};

/// Curves that touch the middle of each side of the contours.
Path smooth_path(std::span<const Contour> contours, double cell) {
  Path path;
  for (const Contour& contour : contours) {
    const auto corner = [&](std::size_t i) {
      const auto [x, y] = contour[i % contour.size()];
      return Point{x, y} * cell;
    };
    path.move_to((corner(0) + corner(1)) * 0.5);
    for (std::size_t i = 1; i <= contour.size(); ++i) {
      const auto toward = [&](std::size_t other, double share) {
        return corner(i) + (corner(other) - corner(i)) * share;
      };
      path.curve_to(toward(i - 1, 1.0 / 6), toward(i + 1, 1.0 / 6), toward(i + 1, 0.5));
    }
    path.close();
  }
  return path;
}

void add_squares(Scene& scene, Size cells, std::uint32_t cell, const ColorRows& read_row) {
  Patchwork squares{.read_row = read_row, .background = scene.background};
  for (std::uint32_t x = 0; x <= cells.width; ++x) squares.columns.push_back(x * cell);
  for (std::uint32_t y = 0; y <= cells.height; ++y) squares.rows.push_back(y * cell);
  Scene drawn = patchwork_scene(squares);
  scene.background = drawn.background;
  std::ranges::move(drawn.items, std::back_inserter(scene.items));
}

void add_contours(Scene& scene, CaveFigure figure, const Look& look, const CaveColors& colors,
                  const Context& context) {
  constexpr int kShadowLayers = 3;
  constexpr float kSharp = 64;
  constexpr Color kShadow{40, 24, 40, 20};
  const Tones tones(look.kind, figure.style(), colors);
  const Relief relief(figure.subject(), figure.style(), context);
  const auto color_at = [&](float height) {
    return tones.palette()[tones.at(height, height, kSharp)];
  };
  const std::span<const float> steps = tones.steps();
  if (!colors.is_tinted()) scene.background = color_at(steps.front() - 3);
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (steps[i] < 0 && colors.is_tinted()) continue;
    const Path path = smooth_path(trace_contours(relief, steps[i], context), look.cell);
    if (path.empty()) continue;
    const bool is_rim = steps[i] == 0 && look.kind == CaveLook::Rock;
    for (int layer = 1; is_rim && layer <= kShadowLayers; ++layer) {
      Fill shadow{path, kShadow};
      shadow.path.scale_and_shift(1, kTowardLight * (-1.3 * layer * look.cell / kShadowLayers));
      scene.items.emplace_back(std::move(shadow));
    }
    const float top = i + 1 < steps.size() ? steps[i + 1] : steps[i] + 1;
    scene.items.emplace_back(Fill{path, color_at((steps[i] + top) / 2)});
    if (is_rim) scene.items.emplace_back(Stroke{path, color_at(0), 0.12 * look.cell});
  }
}

}  // namespace

bool needs_cave_picture(CaveFigure figure) {
  const Cave& cave = figure.subject();
  const Style& style = figure.style();
  return cave.depth == 1 && (look_of(figure).kind != CaveLook::Flat || shows_ends(cave, style) ||
                             style.level.outlines || has_coloring(style));
}

Scene cave_scene(CaveFigure figure, const Context& context) {
  const Look look = look_of(figure);
  const Size cells = figure.subject().walls.size();
  const CaveColors colors(figure, context);
  Scene scene{look.pixels, colors.floor(), {Clip{look.pixels}}};
  if (look.kind == CaveLook::Flat) {
    add_squares(scene, cells, look.cell, [&](auto y, auto row) { colors.read_cells(y, row); });
  } else {
    if (colors.is_tinted())
      add_squares(scene, cells, look.cell, [&](auto y, auto row) { colors.read_ground(y, row); });
    add_contours(scene, figure, look, colors, context);
  }
  for (Stroke& stroke : level_strokes(figure, look.cell, context)) {
    scene.items.emplace_back(std::move(stroke));
  }
  scene.items.emplace_back(Clip{});
  return scene;
}

Raster cave_raster(CaveFigure figure, const Context& context) {
  const Look look = look_of(figure);
  const auto painter = std::make_shared<RockRows>(figure, look, context);
  // A legend is joined to it, and has true colors.
  if (painter->has_only_tones() && !figure.style().legend) {
    return {look.pixels, PixelFormat::Index, painter->palette(),
            [painter](std::uint32_t y, std::span<std::uint8_t> pixels) {
              painter->draw_tones(y, pixels);
              return 1U;
            }};
  }
  return {.size = look.pixels,
          .format = painter->is_opaque() ? PixelFormat::Rgb : PixelFormat::Rgba,
          .draw_rows = [painter](std::uint32_t y, std::span<std::uint8_t> pixels) {
            painter->draw_colors(y, pixels);
            return 1U;
          }};
}

}  // namespace mizmaze
