#include "formats/picture/cairo_scene.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/picture/cairo_drawing.hpp"

namespace mizmaze {
namespace {

/// Cairo's limit for an image's side.
constexpr std::uint32_t kLargestSide = 32767;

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
    const auto surface = surface_over(pixels_, {scene_.size.width, band_height_});
    const Owned<cairo_t, cairo_destroy> canvas(cairo_create(surface.get()));
    cairo_translate(canvas.get(), 0, -static_cast<double>(top));
    set_color(canvas.get(), scene_.background);
    cairo_paint(canvas.get());
    for (const auto& item : scene_.items) {
      std::visit([&](const auto& shape) { draw(canvas.get(), shape); }, item);
    }
    cairo_surface_flush(surface.get());
    check_status(cairo_status(canvas.get()));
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
