#include "formats/picture/same_picture.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>
#include "figure/views.hpp"
#include "formats/autotile/autotile_picture.hpp"
#include "formats/picture/cairo_scene.hpp"
#include "formats/picture/pixels.hpp"
#include "formats/picture/png.hpp"
#include "formats/tiled/tile_sheet.hpp"

namespace mizmaze {
namespace {

constexpr int kMostRounding = 24;
constexpr int kMostSmoothing = 128;

/// The color of a clear pixel does not show.
int difference(Color a, Color b) {
  const auto in_channel = [&](std::uint8_t Color::* channel) {
    return std::abs(a.*channel * a.alpha - b.*channel * b.alpha) / 255;
  };
  return std::max({in_channel(&Color::red), in_channel(&Color::green), in_channel(&Color::blue),
                   std::abs(a.alpha - b.alpha)});
}

/// Whether a pixel beside this one differs from it by at least so much.
bool is_on_an_edge(const Image& image, std::size_t pixel, int step) {
  const std::size_t width = image.size.width;
  const auto beside = {pixel - 1, pixel + 1, pixel - width, pixel + width};
  return std::ranges::any_of(beside, [&](std::size_t other) {
    return other < image.pixels.size() &&
           difference(image.pixels[pixel], image.pixels[other]) >= step;
  });
}

/// Copies the part of a picture that a label may cover, in a scene whose top lies at `top`.
void copy_under(const Label& label, double top, const Image& from, Image& to) {
  const double half_width = label.font_size * (0.4 * static_cast<double>(label.text.size()) + 0.2);
  const auto within = [](double at, std::uint32_t length) {
    return static_cast<std::size_t>(std::clamp(at, 0.0, 1.0 * length));
  };
  const auto [width, height] = to.size;
  const std::size_t left = within(label.center.x - half_width, width);
  const std::size_t right = within(label.center.x + half_width + 1, width);
  const std::size_t bottom = within(top + label.center.y + 0.7 * label.font_size + 1, height);
  for (std::size_t y = within(top + label.center.y - 0.6 * label.font_size, height); y < bottom;
       ++y)
    std::copy_n(from.pixels.data() + y * width + left, right - left,
                to.pixels.data() + y * width + left);
}

}  // namespace

bool png_shows_figure(const InputFile& png, const Figure& figure, const Context& context) {
  std::vector<Label> labels;
  std::uint32_t scene_height = 0;
  const auto without_text = [&](Scene scene) {
    for (const auto& item : scene.items) {
      if (const auto* label = std::get_if<Label>(&item)) labels.push_back(*label);
    }
    std::erase_if(scene.items,
                  [](const auto& item) { return std::holds_alternative<Label>(item); });
    scene_height = scene.size.height;
    return rasterize(std::move(scene));
  };
  StringSink again;
  write_png(printed_pixels_of(figure, without_text, context), "", again, context);
  const InputFile expected_file{png.name, std::move(again.text)};
  if (png_without_metadata(expected_file) == png_without_metadata(png)) return true;
  const Image found = read_png(png);
  Image expected = read_png(expected_file);
  if (found.size != expected.size) return false;
  if (figure.style().tile_sheet && shows_first_version_tiles(found, figure, context)) return true;
  // A legend is a scene of its own, at the bottom.
  for (const Label& label : labels)
    copy_under(label, found.size.height - scene_height, found, expected);
  return look_the_same(found, expected);
}

Image image_of(const Raster& raster, const Context& context) {
  StringSink png;
  write_png(raster, "", png, context);
  return read_png({"the picture", std::move(png.text)});
}

bool shows_first_version_tiles(const Image& image, const Figure& figure, const Context& context) {
  TileBorder border = border_of(figure);
  border.keeps_lone_posts = true;
  border.surroundings.reset();
  const Raster tiles = paint_autotiled(TileRows(rows_of(figure.subject()), std::move(border)),
                                       read_tile_sheet(*figure.style().tile_sheet, figure.style()));
  return tiles.size == image.size && look_the_same(image, image_of(tiles, context));
}

bool look_the_same(const Image& one, const Image& other) {
  if (one.size != other.size) return false;
  for (std::size_t i = 0; i < one.pixels.size(); ++i) {
    if (one.pixels[i] == other.pixels[i]) continue;
    const int step = difference(one.pixels[i], other.pixels[i]);
    if (step <= kMostRounding) continue;
    if (step > kMostSmoothing || !is_on_an_edge(one, i, step) || !is_on_an_edge(other, i, step))
      return false;
  }
  return true;
}

}  // namespace mizmaze
