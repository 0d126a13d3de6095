#include "maze/voronoi/mask_silhouette.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/contours.hpp"
#include "draw/polyline.hpp"
#include "maze/islands.hpp"
#include "maze/pictures/gray_plane.hpp"

namespace mizmaze {
namespace {

/// Lays bars one cell wide along the shortest ways between the islands.
void bridge_islands(GrayPlane& cover, Size size, const Context& context) {
  constexpr double kHalfWidth = 0.55;
  const Size coarse = scaled_within(size, 3, 1 << 22);
  const GrayPlane shares = resampled(cover, coarse);
  const BitPlane land = bits_above(shares, 0.9);
  if (land.count() == 0) return;
  const Grid joined = with_islands_joined(Grid(coarse).masked(land), context);
  const double radius = kHalfWidth * cover.width / size.width;
  for_each_pixel(shares.box(), [&](Pixel pixel) {
    if (land.get(pixel.x, pixel.y) || !joined.has(static_cast<CellId>(shares.index_of(pixel))))
      return;
    const Point center{pixel.center().x * cover.width / coarse.width,
                       pixel.center().y * cover.height / coarse.height};
    PixelBox box;
    box.include(pixel_under(center));
    for_each_pixel(box.grown(static_cast<int>(radius) + 1).overlap(cover.box()), [&](Pixel near) {
      const double share = std::clamp(radius + 0.5 - length_of(near.center() - center), 0.0, 1.0);
      cover[near] = std::max(cover[near], static_cast<float>(share));
    });
  });
}

/// Above 0 inside. It has a border of one pixel, so that every line closes at the mask's edge.
Relief relief_of(const GrayPlane& cover) {
  constexpr float kPeak = 1 << 12;
  PixelPlane<std::int16_t> heights(cover.width + 2, cover.height + 2,
                                   static_cast<std::int16_t>(-kPeak));
  for_each_pixel(cover.box(), [&](Pixel pixel) {
    heights[pixel + Pixel{1, 1}] =
        static_cast<std::int16_t>(std::lround(kPeak * (2 * cover[pixel] - 1)));
  });
  return {{static_cast<std::uint32_t>(heights.width), static_cast<std::uint32_t>(heights.height)},
          std::move(heights.values)};
}

/// Evens out what is left of the pixels' steps. No point moves by half a pixel, so corners stay.
std::vector<Point> without_steps(const std::vector<Point>& line) {
  constexpr int kRounds = 12;
  constexpr double kFarthest = 0.3;
  std::vector<Point> smooth = line;
  for (int round = 0; round < kRounds; ++round) {
    const std::vector<Point> before = smooth;
    for (std::size_t i = 0; i < line.size(); ++i) {
      const Point mean =
          halfway(before[(i + line.size() - 1) % line.size()], before[(i + 1) % line.size()]);
      const Point shift = halfway(mean, before[i]) - line[i];
      smooth[i] = line[i] + direction_of(shift) * std::min(length_of(shift), kFarthest);
    }
  }
  return smooth;
}

}  // namespace

Size smooth_mask_size(Size cells) {
  constexpr double kPixelsACell = 12;
  constexpr double kMostPixels = 1 << 21;
  return scaled_within(cells, kPixelsACell,
                       std::max(kMostPixels, static_cast<double>(cells.area())));
}

Silhouette silhouette_of_mask(const BitPlane& mask, Size size, bool joins_islands,
                              const Context& context) {
  constexpr double kLeastArea = 0.3;
  constexpr double kTolerance = 0.004;
  GrayPlane cover = resampled(mask, smooth_mask_size(size));
  if (joins_islands) bridge_islands(cover, size, context);
  // A coarse mask's own pixels are rounded off too.
  const double blur = std::max(1.0, 0.4 * cover.width / mask.width());
  const Point pixel{1.0 * size.width / cover.width, 1.0 * size.height / cover.height};
  Silhouette silhouette;
  for (const Contour& contour : trace_contours(relief_of(blurred(cover, blur)), 0, context)) {
    std::vector<Point> line;
    for (const auto [x, y] : contour) line.push_back({x - 1.0, y - 1.0});
    line = without_steps(line);
    for (Point& point : line) point = {point.x * pixel.x, point.y * pixel.y};
    if (std::abs(signed_area(line)) < kLeastArea) continue;
    line.push_back(line.front());
    line = simplified_ring(std::move(line), kTolerance);
    line.pop_back();
    silhouette.push_back(std::move(line));
  }
  return silhouette;
}

}  // namespace mizmaze
