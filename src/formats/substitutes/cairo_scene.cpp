// Without cairo: all that a scene holds but words and numbers.

#include "formats/picture/cairo_scene.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "formats/substitutes/coverage.hpp"
#include "formats/substitutes/left_out.hpp"

namespace mizmaze {
namespace {

/// `top` over `bottom`, where it covers this share of the pixel.
Color composite(Color top, float share, Color bottom, bool multiplies) {
  const float above = std::min(share, 1.0F) * static_cast<float>(top.alpha) / 255;
  const float ground = static_cast<float>(bottom.alpha) / 255;
  const float below = ground * (1 - above);
  if (above + below == 0) return bottom;
  const auto to_byte = [](float value) { return static_cast<std::uint8_t>(value + 0.499F); };
  const auto mixed = [&](float upper, float lower) {
    if (multiplies) upper *= 1 - ground + ground * lower / 255;
    return to_byte((upper * above + lower * below) / (above + below));
  };
  return {mixed(top.red, bottom.red), mixed(top.green, bottom.green), mixed(top.blue, bottom.blue),
          to_byte(255 * (above + below))};
}

/// The letters of a maze's start and goal, round the origin and 2 units high. There is no font.
Path letter_path(std::string_view text) {
  Path path;
  if (text == "S") {
    path.move_to({0.5, -0.72}).curve_to({-0.6, -1.25}, {-1.05, -0.25}, {0, -0.02});
    path.curve_to({1.05, 0.22}, {0.6, 1.25}, {-0.55, 0.72});
  } else if (text == "G") {
    path.move_to({0.68, -0.66}).curve_to({0.1, -1.15}, {-0.78, -0.85}, {-0.78, 0});
    path.curve_to({-0.78, 0.85}, {0.1, 1.1}, {0.72, 0.7}).line_to({0.72, 0.1}).line_to({0.2, 0.1});
  } else {
    throw left_out("drawing text in pixels", "cairo", "write svg");
  }
  return path;
}

class SceneImage {
 public:
  explicit SceneImage(const Scene& scene)
      : size_(scene.size), clip_(size_), pixels_(size_.area(), scene.background) {
    for (const auto& item : scene.items) std::visit([&](const auto& shape) { draw(shape); }, item);
  }

  std::span<Color> row(std::uint32_t y) {
    return std::span(pixels_).subspan(std::size_t{y} * size_.width, size_.width);
  }

 private:
  void draw(const Fill& fill) { paint(polygons_of(fill.path), fill.color, fill.multiplies); }
  void draw(const Stroke& stroke) { paint(polygons_of(stroke), stroke.color, false); }

  void draw(const Clip& clip) {
    const Size wanted = clip.size.area() == 0 ? size_ : clip.size;
    clip_ = {std::min(wanted.width, size_.width), std::min(wanted.height, size_.height)};
  }

  void draw(const Mosaic& mosaic) {
    const Image& sheet = *mosaic.sheet;
    const std::uint32_t sheet_columns = sheet.size.width / mosaic.sheet_tile;
    const std::uint32_t width = std::min(clip_.width, mosaic.columns * mosaic.tile);
    for (std::uint32_t y = 0; y < clip_.height; ++y) {
      for (std::uint32_t x = 0; x < width; ++x) {
        const std::size_t place = std::size_t{y} / mosaic.tile * mosaic.columns + x / mosaic.tile;
        if (place >= mosaic.picks.size() || mosaic.picks[place] == Mosaic::kNoTile) continue;
        const std::size_t pick = mosaic.picks[place];
        const std::size_t across =
            pick % sheet_columns * mosaic.sheet_tile + mosaic.source_of(x % mosaic.tile);
        const std::size_t down =
            pick / sheet_columns * mosaic.sheet_tile + mosaic.source_of(y % mosaic.tile);
        Color& pixel = row(y)[x];
        pixel = composite(sheet.pixels[down * sheet.size.width + across], 1, pixel, false);
      }
    }
  }

  void draw(const Label& label) {
    Path path = letter_path(label.text);
    path.scale_and_shift(kHalfCapHeight * label.font_size, label.center);
    draw(Stroke{std::move(path), label.color, 0.1 * label.font_size});
  }

  void paint(const Polygons& polygons, Color color, bool multiplies) {
    constexpr float kUnseen = 1.0F / 512;
    const bool hides = color.alpha == 255 && !multiplies;
    scan(polygons, clip_, [&](std::uint32_t x, std::uint32_t y, std::span<const float> shares) {
      auto pixel = row(y).subspan(x).begin();
      for (const float share : shares) {
        if (hides && share > 1 - kUnseen) {
          *pixel = color;
        } else if (share > kUnseen) {
          *pixel = composite(color, share, *pixel, multiplies);
        }
        ++pixel;
      }
    });
  }

  Size size_;
  Size clip_;
  std::vector<Color> pixels_;
};

}  // namespace

void check_can_rasterize(Size size) {
  constexpr std::uint64_t kMostPixels = std::uint64_t{1} << 26;
  if (size.area() > kMostPixels) {
    throw bad_input(
        "a picture of {}x{} pixels is too large for this style; the limit is {} in all\n"
        "use a smaller --cell or --size, or write SVG",
        size.width, size.height, with_commas(kMostPixels));
  }
}

Raster rasterize(Scene scene) {
  check_can_rasterize(scene.size);
  const bool is_opaque = scene.background.alpha == 255;
  auto draw_rows = [is_opaque, image = std::make_shared<SceneImage>(scene)](
                       std::uint32_t y, std::span<std::uint8_t> pixels) {
    auto channel = pixels.begin();
    for (const Color color : image->row(y)) {
      channel = std::ranges::copy(std::array{color.red, color.green, color.blue}, channel).out;
      if (!is_opaque) *channel++ = color.alpha;
    }
    return 1U;
  };
  return {scene.size, is_opaque ? PixelFormat::Rgb : PixelFormat::Rgba, {}, std::move(draw_rows)};
}

}  // namespace mizmaze
