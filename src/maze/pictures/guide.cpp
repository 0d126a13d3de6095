#include "maze/pictures/guide.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "base/random.hpp"
#include "maze/pictures/tones.hpp"

namespace mizmaze {
namespace {

Size size_of_plane(const GrayPlane& plane) {
  return {static_cast<std::uint32_t>(plane.width), static_cast<std::uint32_t>(plane.height)};
}

/// For each pixel of the way.
Point slope_of_pixel(const GrayPlane& plane, Pixel pixel) {
  const auto at = [&](int x, int y) {
    return plane[{std::clamp(pixel.x + x, 0, plane.width - 1),
                  std::clamp(pixel.y + y, 0, plane.height - 1)}];
  };
  return Point{at(1, 0) - at(-1, 0), at(0, 1) - at(0, -1)} * 0.5;
}

/// Gentle hills, whose contours the walls follow where the picture has none of its own.
GrayPlane random_hills(Size cells, Size pixels, Seed seed) {
  constexpr std::uint32_t kCellsAHill = 14;
  constexpr std::uint32_t kHeights = 1024;
  Random random(derive_seed(seed, Purpose::PictureRows, 1));
  GrayPlane hills(static_cast<int>(cells.width / kCellsAHill) + 2,
                  static_cast<int>(cells.height / kCellsAHill) + 2);
  for (float& height : hills.values) height = static_cast<float>(random.below(kHeights)) / kHeights;
  return blurred(resampled(hills, pixels), 0.5 * pixels.width / hills.width);
}

}  // namespace

PictureGuide::PictureGuide(const PictureTones& tones, Size size, SpacingRule rule, Seed seed)
    : size_(size),
      darkness_(static_cast<int>(tones.size.width), static_cast<int>(tones.size.height)) {
  // Walls blur what is smaller than a few cells, such as eyes, so that is made stronger.
  constexpr double kDetailCells = 1.7;
  constexpr double kSharpening = 0.8;
  check_tones(tones);
  std::ranges::transform(tones.darkness, darkness_.values.begin(), [](std::uint8_t value) {
    return static_cast<float>(value) / PictureTones::kDarkest;
  });
  darkness_ = resampled(darkness_, scaled_within(size, 2, 1 << 21));
  find_grain(seed);
  GrayPlane detail = darkness_;
  add_scaled(detail, blurred(darkness_, pixels(kDetailCells)), -1);
  add_scaled(darkness_, detail, kSharpening);
  for (float& value : darkness_.values) value = std::clamp(value, 0.0F, 1.0F);
  find_spacing(rule);

  const auto [columns, rows] = tones.colors.size;
  colors_.fill(GrayPlane(static_cast<int>(columns), static_cast<int>(rows)));
  for (std::size_t i = 0; i < tones.colors.pixels.size(); ++i) {
    colors_[0].values[i] = tones.colors.pixels[i].red;
    colors_[1].values[i] = tones.colors.pixels[i].green;
    colors_[2].values[i] = tones.colors.pixels[i].blue;
  }
}

// The structure tensor, smoothed at three scales. The finest decides near an edge, and the coarser
// ones carry its direction on into the plain parts.
void PictureGuide::find_grain(Seed seed) {
  constexpr std::array<std::pair<double, double>, 3> kCellsAndWeights{
      {{1.0, 1}, {3, 0.7}, {9, 0.25}}};
  constexpr double kFaintSlope = 0.05;
  constexpr double kHillWeight = 0.05;
  const GrayPlane smooth = blurred(darkness_, pixels(0.5));
  const GrayPlane hills = random_hills(size_, size_of_plane(darkness_), seed);
  slope_ = GrayPlane(smooth.width, smooth.height);
  doubled_.fill(slope_);
  std::array<GrayPlane, 2> unsmoothed = doubled_;
  const auto doubled = [](Point slope) {
    return Point{slope.x * slope.x - slope.y * slope.y, 2 * slope.x * slope.y};
  };
  for_each_pixel(smooth.box(), [&](Pixel pixel) {
    const Point slope = slope_of_pixel(smooth, pixel) * pixels(1);
    slope_[pixel] = static_cast<float>(length_of(slope));
    // Noise counts for little, and the sharpest edges do not drown all others.
    const Point own = doubled(slope) * (1 / (length_of(slope) + kFaintSlope));
    const Point hill = slope_of_pixel(hills, pixel) * pixels(1);
    const Point spare = doubled(direction_of(hill)) * (kHillWeight * length_of(hill));
    unsmoothed[0][pixel] = static_cast<float>(own.x);
    unsmoothed[1][pixel] = static_cast<float>(own.y);
    doubled_[0][pixel] = static_cast<float>(spare.x);
    doubled_[1][pixel] = static_cast<float>(spare.y);
  });
  for (const auto& [cells, weight] : kCellsAndWeights) {
    for (const std::size_t axis : {0, 1})
      add_scaled(doubled_[axis], blurred(unsmoothed[axis], pixels(cells)), weight);
  }
}

// The length of wall in an area is what darkens it, and that is one over the spacing.
void PictureGuide::find_spacing(SpacingRule rule) {
  constexpr double kFullDetail = 0.12;
  const GrayPlane detail = blurred(slope_, pixels(1.5));
  spacing_ = blurred(darkness_, pixels(0.5));
  double squares = 0;
  for (std::size_t i = 0; i < spacing_.values.size(); ++i) {
    const double for_tone = 1 + (rule.contrast - 1) * spacing_.values[i];
    const double share = rule.for_detail * std::min(1.0, detail.values[i] / kFullDetail);
    const double closeness = for_tone + (rule.contrast - for_tone) * share;
    spacing_.values[i] = static_cast<float>(1 / closeness);
    squares += closeness * closeness;
  }
  // This gives one cell to a unit of area, unless the picture is nearly all light or all dark.
  constexpr double kMostSpacing = 3.2;
  const double scale = std::max(std::sqrt(squares / static_cast<double>(spacing_.values.size())),
                                rule.least * rule.contrast);
  for (float& value : spacing_.values)
    value = static_cast<float>(std::min(value * scale, kMostSpacing));
  least_spacing_ = scale / rule.contrast;
  most_spacing_ = std::min(scale, kMostSpacing);
}

Point PictureGuide::grain(Point place) const {
  const Point share = share_of(place);
  const Point doubled = direction_of({gray_at(doubled_[0], share), gray_at(doubled_[1], share)});
  // Halves the angle, by whichever way keeps its precision.
  const Point slope =
      doubled.x >= 0 ? Point{1 + doubled.x, doubled.y} : Point{doubled.y, 1 - doubled.x};
  return turned_clockwise(direction_of(slope));
}

Color PictureGuide::color(Point place) const {
  const auto channel = [&](const GrayPlane& plane) {
    return static_cast<std::uint8_t>(std::lround(gray_at(plane, share_of(place))));
  };
  return {channel(colors_[0]), channel(colors_[1]), channel(colors_[2])};
}

std::vector<PictureGuide::Edge> PictureGuide::edges(double least_strength) const {
  std::vector<Edge> edges;
  for_each_pixel(slope_.box(), [&](Pixel pixel) {
    if (slope_[pixel] < least_strength) return;
    edges.push_back({{pixel.center().x * size_.width / slope_.width,
                      pixel.center().y * size_.height / slope_.height},
                     slope_[pixel]});
  });
  std::ranges::sort(edges, {}, [](const Edge& edge) {
    return std::tuple(-edge.strength, edge.place.y, edge.place.x);
  });
  return edges;
}

}  // namespace mizmaze
