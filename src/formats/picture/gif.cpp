// A frame holds only the pixels whose true colors changed, with a palette of its own for just
// those. A pixel that stays the same is never written again, so it cannot flicker, and the whole
// animation may have far more than 256 colors.

#include "formats/picture/gif.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <optional>
#include <utility>

#include "base/errors.hpp"
#include "base/output_limits.hpp"
#include "base/work.hpp"
#include "draw/color.hpp"
#include "figure/figure.hpp"
#include "formats/embedded_recipe.hpp"
#include "formats/picture/gif_file.hpp"

namespace mizmaze {
namespace {

constexpr int kLastFrameCentiseconds = 200;

/// A GIF has no partial transparency.
Color all_or_nothing(Color color) {
  return color.alpha < 128 ? kTransparent : Color{color.red, color.green, color.blue};
}

std::span<Color> row_of(Image& image, std::size_t y) {
  return std::span(image.pixels).subspan(y * image.size.width, image.size.width);
}

void draw(const Raster& raster, Image& image) {
  image.size = raster.size;
  image.pixels.resize(raster.size.area());
  for_each_row(raster, [&](std::uint32_t y, std::span<const Color> row) {
    std::ranges::transform(row, row_of(image, y).begin(),
                           [](Color color) { return all_or_nothing(color); });
  });
}

bool has_holes(const Image& image) {
  return std::ranges::find(image.pixels, 0, &Color::alpha) != image.pixels.end();
}

/// The smallest rectangle round what changed, transparent where nothing did; never empty.
GifFrame changes_between(Image& before, Image& after) {
  std::uint32_t left = after.size.width;
  std::uint32_t top = after.size.height;
  std::uint32_t right = 0;
  std::uint32_t bottom = 0;
  for (std::uint32_t y = 0; y < after.size.height; ++y) {
    const std::span<Color> old_row = row_of(before, y);
    const std::span<Color> row = row_of(after, y);
    if (std::memcmp(old_row.data(), row.data(), row.size_bytes()) == 0) continue;
    top = std::min(top, y);
    bottom = y + 1;
    std::uint32_t first = 0;
    while (first < left && row[first] == old_row[first]) ++first;
    left = first;
    std::uint32_t end = after.size.width;
    while (end > right && row[end - 1] == old_row[end - 1]) --end;
    right = end;
  }
  if (bottom == 0) return {.size = {1, 1}, .pixels = quantize({&kTransparent, 1})};

  const Size size{right - left, bottom - top};
  std::vector<Color> pixels(size.area());
  for (std::size_t y = 0; y < size.height; ++y) {
    std::ranges::transform(row_of(before, top + y).subspan(left, size.width),
                           row_of(after, top + y).subspan(left, size.width),
                           &pixels[y * size.width],
                           [](Color was, Color is) { return was == is ? kTransparent : is; });
  }
  return {.corner = {left, top}, .size = size, .pixels = quantize(pixels)};
}

/// Rounding the times, and not the delays, keeps the rate true.
int centiseconds_of(const Frame& frame, const Figure& figure, bool is_loop) {
  if (frame.count == 1) return 0;
  if (frame.number == frame.count && !is_loop) return kLastFrameCentiseconds;
  const double delay = 100 / figure.frames_per_second();
  return static_cast<int>(std::lround(frame.number * delay) -
                          std::lround((frame.number - 1) * delay));
}

/// A hole cannot be painted over a color, so with holes every frame is whole, and is cleared.
bool may_have_holes(const Figure& figure, RasterPainter paint, const Context& context) {
  const Raster raster = paint(figure, context);
  limits::check_gif(raster.size, 1);
  Image image;
  draw(raster, image);
  return has_holes(image) || figure.style().background.value_or(kWhite).alpha != 255;
}

/// Returns false, having played nothing, unless the animation comes back to its first frame.
bool play_as_loop(const Figure& figure, const FrameSink& sink, const Context& context) {
  const std::optional<Animation>& animation = animation_of(figure);
  return animation && animation->produce_loop && !figure.style().plot &&
         animation->produce_loop(figure, animation->most_frames, sink, context);
}

}  // namespace

void write_gif(const Figure& figure, RasterPainter paint, Sink& sink, const Context& context) {
  const bool is_cleared = figure.is_animated() && may_have_holes(figure, paint, context);
  std::optional<GifEncoder> encoder;
  Image before;
  Image image;
  const auto add_frame = [&](const Frame& frame, bool is_loop) {
    report(context, "animating", frame.number - 1, frame.count);
    const Raster raster =
        paint(frame.figure, frame.count == 1 ? context : Context{.threads = context.threads});
    const bool is_first = !encoder;
    if (is_first) {
      limits::check_gif(raster.size, frame.count);
      encoder.emplace(raster.size, frame.count > 1, recipe_comment(recipe_for(figure, "gif")),
                      sink);
    } else if (raster.size != before.size) {
      throw bad_input("the frames of an animation must all be of one size");
    }
    draw(raster, image);
    GifFrame part = is_first || is_cleared
                        ? GifFrame{.size = image.size, .pixels = quantize(image.pixels)}
                        : changes_between(before, image);
    part.centiseconds = centiseconds_of(frame, figure, is_loop);
    part.is_cleared = is_cleared;
    encoder->add(std::move(part));
    std::swap(before, image);
  };
  if (!play_as_loop(figure, [&](const Frame& frame) { add_frame(frame, true); }, context))
    figure.play([&](const Frame& frame) { add_frame(frame, false); }, context);
  if (encoder) encoder->finish();
}

}  // namespace mizmaze
