#include "maze/voronoi/sites.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "analysis/pixel_plane.hpp"
#include "base/work.hpp"
#include "grid/polygons.hpp"
#include "maze/voronoi/diagram.hpp"

namespace mizmaze {
namespace {

/// Samples a triangle at the centers of `steps` squared smaller ones.
void add_samples(Mass& mass, Point apex, Point first, Point second, int steps,
                 const SiteDensity& density) {
  const Point along = (first - apex) * (1.0 / steps);
  const Point beside = (second - apex) * (1.0 / steps);
  const double area = cross_product(along, beside);
  const auto sample = [&](double i, double j) {
    const Point place = apex + along * i + beside * j;
    mass.add(place, area * density(place));
  };
  for (int i = 0; i < steps; ++i) {
    for (int j = 0; i + j < steps; ++j) {
      sample(i + 1.0 / 3, j + 1.0 / 3);
      if (i + j + 1 < steps) sample(i + 2.0 / 3, j + 2.0 / 3);
    }
  }
}

Point centroid_of(Point site, const std::vector<Point>& corners, const SiteDensity& density) {
  constexpr int kStepsAtTheEdge = 7;
  const bool is_whole =
      std::ranges::all_of(corners, [&](Point corner) { return density(corner) > 0; });
  Mass mass;
  Point before = corners.back();
  for (const Point corner : corners)
    add_samples(mass, site, std::exchange(before, corner), corner, is_whole ? 1 : kStepsAtTheEdge,
                density);
  return mass.weight > 0 ? mass.center() : site;
}

}  // namespace

Sites fenced_sites(const std::vector<Point>& places, Size size, double spacing) {
  // The outer sites stand on a lattice. One is left out if a place lies in the squares round it.
  constexpr int kRowsOutside = 4;
  const double pitch = 1.5 * spacing;
  const auto lattice_side = [&](std::uint32_t side) {
    return static_cast<int>(side / pitch) + 1 + 2 * kRowsOutside;
  };
  BytePlane is_taken(lattice_side(size.width), lattice_side(size.height));
  const Point origin{kRowsOutside, kRowsOutside};
  Sites sites{.own = places.size()};
  for (const Point place : places) {
    sites.places.push_back(in_polygon_units(place));
    PixelBox near;
    near.include(pixel_under(origin + place * (1 / pitch)));
    for_each_pixel(near.grown(1).overlap(is_taken.box()),
                   [&](Pixel pixel) { is_taken[pixel] = 1; });
  }
  for_each_pixel(is_taken.box(), [&](Pixel pixel) {
    if (is_taken[pixel] == 0)
      sites.places.push_back(in_polygon_units((pixel.center() - origin) * pitch));
  });
  return sites;
}

void relax_sites(Sites& sites, const SiteDensity& density, double share, const Context& context) {
  constexpr std::size_t kBatch = 4096;
  const std::vector<Position> before = sites.places;
  const VoronoiDiagram diagram(before);
  const auto relax_batch = [&](std::size_t batch, unsigned /*worker*/) {
    std::vector<VoronoiDiagram::Neighbor> neighbors;
    std::vector<Point> corners;
    for (std::size_t site = batch * kBatch; site < std::min(sites.own, (batch + 1) * kBatch);
         ++site) {
      diagram.find_neighbors(static_cast<std::uint32_t>(site), neighbors);
      const Point place = in_tiling_units(before[site]);
      corners.clear();
      Position last = neighbors.back().offset;
      for (const auto& [offset, other] : neighbors)
        corners.push_back(place + corner_between(std::exchange(last, offset), offset) *
                                      (1.0 / kPolygonUnit));
      const Point moved = place + (centroid_of(place, corners, density) - place) * share;
      if (density(moved) > 0) sites.places[site] = in_polygon_units(moved);
    }
  };
  parallel_for(context, "evening out the cells", (sites.own + kBatch - 1) / kBatch, relax_batch);
}

void sort_sites(Sites& sites) {
  const auto own_end = sites.places.begin() + static_cast<std::ptrdiff_t>(sites.own);
  std::ranges::sort(sites.places.begin(), own_end, {}, [](Position site) {
    return std::tuple(site.y / kPolygonUnit, site.x, site.y);
  });
  const auto distinct_end = std::unique(sites.places.begin(), own_end);
  sites.own = distinct_end - sites.places.begin();
  sites.places.erase(distinct_end, own_end);
}

}  // namespace mizmaze
