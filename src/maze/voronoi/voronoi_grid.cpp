#include "maze/voronoi/voronoi_grid.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/errors.hpp"
#include "base/random.hpp"
#include "grid/vectors.hpp"
#include "maze/voronoi/cut_out.hpp"
#include "maze/voronoi/mask_silhouette.hpp"

namespace mizmaze {
namespace {

/// A site somewhere in each square of the size, if that place is inside. Where a thin outline has
/// been missed for long, the next square tries harder, so it gets its share too.
std::vector<Point> scattered_sites(Size size, Seed seed, const SiteDensity& density) {
  constexpr int kSamples = 8;
  constexpr std::uint32_t kSteps = 1024;
  Random random(derive_seed(seed, Purpose::VoronoiSites));
  std::vector<Point> sites;
  std::vector<int> owed(size.width + 1);
  for (std::uint32_t y = 0; y < size.height; ++y) {
    for (std::uint32_t x = 0; x < size.width; ++x) {
      int inside = 0;
      Point place;
      for (int sample = 0; sample < kSamples; ++sample) {
        const Point tried{x + (random.below(kSteps) + 0.5) / kSteps,
                          y + (random.below(kSteps) + 0.5) / kSteps};
        if (density(tried) == 0) continue;
        place = tried;
        ++inside;
      }
      int due = std::exchange(owed[x], 0) + inside;
      if (inside > 0 && 2 * due >= kSamples) {
        sites.push_back(place);
        due -= kSamples;
      }
      if (inside == 0) continue;
      owed[x] = due / 2;
      owed[x + 1] += due - due / 2;
    }
  }
  return sites;
}

/// A cleft such as a heart's would cut deep into a cell, and no corridor could get round it. With a
/// site at each of these places, it lies between two cells.
std::vector<Point> places_beside_clefts(const Silhouette& silhouette, const SiteDensity& density) {
  constexpr double kCosineOfCleft = -0.35;
  constexpr std::size_t kMostPlaces = 64;
  std::vector<Point> places;
  for (const std::vector<Point>& line : silhouette) {
    for (std::size_t i = 0; i < line.size() && places.size() < kMostPlaces; ++i) {
      const Point in = direction_of(line[i] - line[(i + line.size() - 1) % line.size()]);
      const Point out = direction_of(line[(i + 1) % line.size()] - line[i]);
      if (cross_product(in, out) >= 0 || dot_product(in, out) > kCosineOfCleft) continue;
      const Point onward = direction_of(in - out);
      const Point middle = line[i] + onward * 0.1;
      const Point aside = turned_clockwise(onward) * 0.5;
      if (density(middle + aside) > 0 && density(middle - aside) > 0)
        places.insert(places.end(), {middle + aside, middle - aside});
    }
  }
  return places;
}

/// Moves the nearest site that is still free to each place.
void pin_sites(Sites& sites, const std::vector<Point>& places) {
  for (std::size_t pinned = 0; pinned < std::min(places.size(), sites.own); ++pinned) {
    const auto free = std::span(sites.places).subspan(pinned, sites.own - pinned);
    const auto nearest = std::ranges::min_element(
        free, {}, [&](Position site) { return length_of(in_tiling_units(site) - places[pinned]); });
    std::swap(*nearest, free.front());
    free.front() = in_polygon_units(places[pinned]);
  }
}

Error covers_no_cell(Size size) {
  return bad_input(
      "the mask is empty at --size {}x{}: it covers no cell; use a larger size or a bolder outline",
      size.width, size.height);
}

}  // namespace

Silhouette frame_of(Size size) {
  const Point far{1.0 * size.width, 1.0 * size.height};
  return {{{0, 0}, {far.x, 0}, far, {0, far.y}}};
}

Grid even_voronoi_grid(const Silhouette& silhouette, Size size, Seed seed, const Context& context) {
  constexpr int kRounds = 8;
  // Going past the centroid evens the cells out in half the rounds. The last round settles them.
  constexpr double kOvershoot = 1.7;
  constexpr double kLeastArea = 0.45;
  const std::uint32_t pixels = std::max(2U, smooth_mask_size(size).width / size.width);
  const BitPlane inside =
      draw_silhouette(silhouette, {pixels * size.width, pixels * size.height}, pixels);
  const SiteDensity density = [&](Point place) {
    const bool is_on_grid =
        place.x >= 0 && place.y >= 0 && place.x < size.width && place.y < size.height;
    return is_on_grid && inside.get(static_cast<std::uint32_t>(place.x * pixels),
                                    static_cast<std::uint32_t>(place.y * pixels))
               ? 1.0
               : 0.0;
  };
  Sites sites = fenced_sites(scattered_sites(size, seed, density), size, 1);
  if (sites.own == 0) throw covers_no_cell(size);
  const std::vector<Point> beside_clefts = places_beside_clefts(silhouette, density);
  for (int round = 1; round <= kRounds; ++round) {
    relax_sites(sites, density, round < kRounds ? kOvershoot : 1, context);
    pin_sites(sites, beside_clefts);
  }
  return grid_of_cut_cells(cut_out_cells(std::move(sites), silhouette, size, kLeastArea, context),
                           size);
}

Grid grid_of_cut_cells(Polygons cells, Size size) {
  if (cells.cell_count() == 0) throw covers_no_cell(size);
  return grid_of_polygons({GridKind::Voronoi, size}, std::move(cells));
}

Silhouette silhouette_for(const MazeOptions& options, const Context& context) {
  const Size size = options.size;
  if (options.shape) return silhouette_of(*options.shape, {1.0 * size.width, 1.0 * size.height});
  return options.mask ? silhouette_of_mask(*options.mask, size, options.joins_islands, context)
                      : frame_of(size);
}

}  // namespace mizmaze
