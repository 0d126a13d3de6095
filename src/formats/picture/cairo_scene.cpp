#include "formats/picture/cairo_scene.hpp"

#include <cairo.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

/// Cairo's limit for an image's side.
constexpr std::uint32_t kLargestSide = 32767;

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

/// A view of pixels in premultiplied ARGB.
Surface surface_over(std::span<std::uint32_t> pixels, Size size) {
  const auto width = static_cast<int>(size.width);
  return {cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.data()),
                                              CAIRO_FORMAT_ARGB32, width,
                                              static_cast<int>(size.height), 4 * width),
          cairo_surface_destroy};
}

std::uint32_t premultiplied_argb(Color color) {
  const std::uint32_t alpha = color.alpha;
  const auto scaled = [&](std::uint32_t channel) { return (channel * alpha + 127) / 255; };
  return alpha << 24 | scaled(color.red) << 16 | scaled(color.green) << 8 | scaled(color.blue);
}

void set_color(cairo_t* canvas, Color color) {
  cairo_set_source_rgba(canvas, color.red / 255.0, color.green / 255.0, color.blue / 255.0,
                        color.alpha / 255.0);
}

void trace(cairo_t* canvas, const Path& path) {
  auto point = path.points().begin();
  for (const Path::Verb verb : path.verbs()) {
    switch (verb) {
      case Path::Verb::Move:
        cairo_move_to(canvas, point->x, point->y);
        ++point;
        break;
      case Path::Verb::Line:
        cairo_line_to(canvas, point->x, point->y);
        ++point;
        break;
      case Path::Verb::Curve:
        cairo_curve_to(canvas, point[0].x, point[0].y, point[1].x, point[1].y, point[2].x,
                       point[2].y);
        point += 3;
        break;
      case Path::Verb::Close:
        cairo_close_path(canvas);
        break;
    }
  }
}

void draw(cairo_t* canvas, const Fill& fill) {
  trace(canvas, fill.path);
  set_color(canvas, fill.color);
  if (fill.multiplies) cairo_set_operator(canvas, CAIRO_OPERATOR_MULTIPLY);
  cairo_fill(canvas);
  cairo_set_operator(canvas, CAIRO_OPERATOR_OVER);
}

void draw(cairo_t* canvas, const Stroke& stroke) {
  constexpr std::array kCaps{CAIRO_LINE_CAP_BUTT, CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_SQUARE};
  constexpr std::array kJoins{CAIRO_LINE_JOIN_MITER, CAIRO_LINE_JOIN_ROUND};
  trace(canvas, stroke.path);
  set_color(canvas, stroke.color);
  cairo_set_line_width(canvas, stroke.width);
  cairo_set_line_cap(canvas, kCaps.at(static_cast<std::size_t>(stroke.cap)));
  cairo_set_line_join(canvas, kJoins.at(static_cast<std::size_t>(stroke.join)));
  cairo_set_dash(canvas, &stroke.dash, stroke.dash > 0 ? 1 : 0, 1.5 * stroke.dash);
  cairo_stroke(canvas);
}

void draw(cairo_t* canvas, const Mosaic& mosaic) {
  std::vector<std::uint32_t> pixels(mosaic.sheet->pixels.size());
  std::ranges::transform(mosaic.sheet->pixels, pixels.begin(), premultiplied_argb);
  const Surface sheet = surface_over(pixels, mosaic.sheet->size);
  const double side = mosaic.sheet_tile;
  const std::uint32_t sheet_columns = mosaic.sheet->size.width / mosaic.sheet_tile;
  for (std::size_t i = 0; i < mosaic.picks.size(); ++i) {
    if (mosaic.picks[i] == Mosaic::kNoTile) continue;
    const std::size_t row = i / mosaic.columns;
    const std::uint32_t sheet_row = mosaic.picks[i] / sheet_columns;
    cairo_save(canvas);
    cairo_translate(canvas, static_cast<double>(i % mosaic.columns * mosaic.tile),
                    static_cast<double>(row * mosaic.tile));
    cairo_scale(canvas, mosaic.tile / side, mosaic.tile / side);
    cairo_set_source_surface(canvas, sheet.get(), -side * (mosaic.picks[i] % sheet_columns),
                             -side * sheet_row);
    cairo_pattern_set_filter(cairo_get_source(canvas), CAIRO_FILTER_NEAREST);
    cairo_rectangle(canvas, 0, 0, side, side);
    cairo_fill(canvas);
    cairo_restore(canvas);
  }
}

void draw(cairo_t* canvas, const Clip& clip) {
  cairo_reset_clip(canvas);
  if (clip.size.area() == 0) return;
  cairo_rectangle(canvas, 0, 0, clip.size.width, clip.size.height);
  cairo_clip(canvas);
}

void draw(cairo_t* canvas, const Label& label) {
  cairo_select_font_face(canvas, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size(canvas, label.font_size);
  cairo_text_extents_t extents;
  cairo_text_extents(canvas, label.text.c_str(), &extents);
  cairo_move_to(canvas, label.center.x - extents.x_advance / 2,
                label.center.y + kHalfCapHeight * label.font_size);
  // As outlines, because glyph bitmaps would depend on the desktop's hinting and subpixel order.
  cairo_text_path(canvas, label.text.c_str());
  set_color(canvas, label.color);
  cairo_fill(canvas);
}

class Bands {
 public:
  explicit Bands(Scene scene) : scene_(std::move(scene)) {
    constexpr std::uint32_t kBandPixels = 1 << 25;
    band_height_ = std::min(scene_.size.height, kBandPixels / scene_.size.width);
    pixels_.resize(std::size_t{scene_.size.width} * band_height_);
  }

  /// Premultiplied ARGB. Rows must be asked for in order.
  std::span<const std::uint32_t> row(std::uint32_t y) {
    if (y % band_height_ == 0) draw_band(y);
    const std::size_t width = scene_.size.width;
    return std::span(pixels_).subspan(y % band_height_ * width, width);
  }

 private:
  void draw_band(std::uint32_t top) {
    std::ranges::fill(pixels_, 0);
    const Surface surface = surface_over(pixels_, {scene_.size.width, band_height_});
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> canvas(cairo_create(surface.get()),
                                                                    cairo_destroy);
    cairo_translate(canvas.get(), 0, -static_cast<double>(top));
    set_color(canvas.get(), scene_.background);
    cairo_paint(canvas.get());
    for (const auto& item : scene_.items) {
      std::visit([&](const auto& shape) { draw(canvas.get(), shape); }, item);
    }
    cairo_surface_flush(surface.get());
    const cairo_status_t status = cairo_status(canvas.get());
    if (status != CAIRO_STATUS_SUCCESS) {
      throw system_failure("cannot draw the picture: {}", cairo_status_to_string(status));
    }
  }

  Scene scene_;
  std::uint32_t band_height_ = 0;
  std::vector<std::uint32_t> pixels_;
};

}  // namespace

Raster rasterize(Scene scene) {
  const Size size = scene.size;
  if (std::max(size.width, size.height) > kLargestSide) {
    throw bad_input(
        "a picture of {}x{} pixels is too large for this style; the limit is {} a side\n"
        "use a smaller --cell or --size, or write SVG",
        size.width, size.height, with_commas(kLargestSide));
  }
  const bool is_opaque = scene.background.alpha == 255;
  auto draw_rows = [is_opaque, bands = std::make_shared<Bands>(std::move(scene))](
                       std::uint32_t y, std::span<std::uint8_t> pixels) {
    auto channel = pixels.begin();
    for (const std::uint32_t argb : bands->row(y)) {
      const std::uint32_t alpha = argb >> 24;
      for (const int shift : {16, 8, 0}) {
        const std::uint32_t premultiplied = (argb >> shift) & 0xff;
        const bool is_partial = alpha != 0 && alpha != 255;
        *channel++ = static_cast<std::uint8_t>(
            is_partial ? (premultiplied * 255 + alpha / 2) / alpha : premultiplied);
      }
      if (!is_opaque) *channel++ = static_cast<std::uint8_t>(alpha);
    }
    return 1U;
  };
  return {size, is_opaque ? PixelFormat::Rgb : PixelFormat::Rgba, {}, std::move(draw_rows)};
}

}  // namespace mizmaze
