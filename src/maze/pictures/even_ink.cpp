// Rows flow from where there is too much ink to where there is too little, down the slope of a
// pressure. That solves Poisson's equation for the excess, nearly enough, as a sum of its blurs.

#include "maze/pictures/even_ink.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace mizmaze {
namespace {

double total_of(const GrayPlane& plane) {
  return std::accumulate(plane.values.begin(), plane.values.end(), 0.0);
}

GrayPlane pressure_of(const GrayPlane& ink, const GrayPlane& wanted) {
  constexpr std::array<std::pair<double, double>, 3> kRadiiAndWeights{
      {{1.2, 1.6}, {2.5, 4}, {5, 14}}};
  // The ink that is wanted is already blurred like this.
  GrayPlane excess = blurred(ink, 1);
  const double scale = total_of(wanted) / total_of(ink);
  for (std::size_t i = 0; i < excess.values.size(); ++i)
    excess.values[i] = static_cast<float>(scale * excess.values[i] / wanted.values[i] - 1);
  GrayPlane pressure(ink.width, ink.height);
  for (const auto& [radius, weight] : kRadiiAndWeights)
    add_scaled(pressure, blurred(excess, radius), weight);
  return pressure;
}

}  // namespace

void even_out_rows(std::vector<Point>& sites, const PictureGuide& guide) {
  constexpr int kRounds = 8;
  constexpr double kLongestShift = 0.25;
  const GrayPlane blank(static_cast<int>(guide.size().width),
                        static_cast<int>(guide.size().height));
  GrayPlane wanted = blank;
  for_each_pixel(wanted.box(), [&](Pixel pixel) {
    wanted[pixel] = static_cast<float>(1 / guide.spacing(pixel.center()));
  });
  wanted = blurred(std::move(wanted), 1);
  // Each site stands for the stretch of its row up to the next.
  std::vector<double> lengths;
  for (const Point site : sites) lengths.push_back(guide.spacing(site));
  for (int round = 0; round < kRounds; ++round) {
    GrayPlane ink = blank;
    for (std::size_t i = 0; i < sites.size(); ++i)
      add_at(ink, guide.share_of(sites[i]), lengths[i]);
    const GrayPlane pressure = pressure_of(ink, wanted);
    for (Point& site : sites) {
      const Point aside = turned_clockwise(guide.grain(site));
      const double shift = -dot_product(slope_at(pressure, guide.share_of(site)), aside);
      const Point moved = site + aside * std::clamp(shift, -kLongestShift, kLongestShift);
      if (guide.has(moved)) site = moved;
    }
  }
}

}  // namespace mizmaze
