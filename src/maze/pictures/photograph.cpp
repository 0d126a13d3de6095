#include "maze/pictures/photograph.hpp"

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/decoders/decoders.hpp"
#include "formats/input/input.hpp"
#include "formats/picture/any_picture.hpp"
#include "formats/tracing/photo.hpp"
#include "maze/pictures/gray_plane.hpp"

namespace mizmaze {
namespace {

/// The input must outlive them.
PixelRows rows_of_photograph(const Input& input) {
  if (is_raster_picture(input.bytes()))
    return [&input](const TakeRow& take) { read_picture_rows(input.file(), take); };
  if (!input.format().is_named("svg"))
    throw bad_input("--picture: {} is no picture; give a PNG, JPEG, WebP, GIF, BMP, Netpbm or SVG",
                    input.name());
  SvgPicture svg = read_svg_picture(input.text().text(), input.name());
  if (svg.has_text)
    throw bad_input("{} has text, which cannot be read; turn that into paths", input.name());
  return std::move(svg.rows);
}

}  // namespace

Image read_photograph(const InputFile& file, const Context& context) {
  constexpr std::uint64_t kMostPixels = 1 << 22;
  const Input input(file);
  const tracing::Photo photo =
      tracing::reduced_photo(rows_of_photograph(input), kMostPixels, context);
  const auto& [red, green, blue] = photo.channels;
  Image image{
      {static_cast<std::uint32_t>(photo.width()), static_cast<std::uint32_t>(photo.height())}};
  for (std::size_t i = 0; i < red.values.size(); ++i)
    image.pixels.push_back({red.values[i], green.values[i], blue.values[i]});
  return image;
}

BitPlane figure_in_photograph(const InputFile& file, const Context& context) {
  BitPlane figure = Input(file).squares(Squares::Figure, context);
  if (figure.count() == 0 || figure.count() == figure.size().area())
    throw bad_input(
        "--picture is blank: nothing stands out from its background; use a dark figure on white");
  return figure;
}

BitPlane reduced_figure(const BitPlane& figure, Size cells, DrawWith part) {
  const double pixels_a_cell = part == DrawWith::Solution ? 3 : 12;
  constexpr double kMostPixels = 1 << 19;
  const Size size = scaled_within(limits::checked_size(cells), pixels_a_cell,
                                  std::max(kMostPixels, static_cast<double>(cells.area())));
  if (figure.size().area() <= size.area()) return figure;
  const GrayPlane shares = resampled(figure, size);
  BitPlane reduced(size);
  for_each_pixel(shares.box(),
                 [&](Pixel pixel) { reduced.set(pixel.x, pixel.y, shares[pixel] >= 0.5F); });
  return reduced;
}

}  // namespace mizmaze
