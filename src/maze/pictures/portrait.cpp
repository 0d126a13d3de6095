#include "maze/pictures/portrait.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/disjoint_sets.hpp"
#include "base/random.hpp"
#include "grid/topology.hpp"
#include "maze/pictures/even_ink.hpp"
#include "maze/pictures/site_rows.hpp"
#include "maze/voronoi/cut_out.hpp"
#include "maze/voronoi/voronoi_grid.hpp"

namespace mizmaze {
namespace {

struct Manner {
  SpacingRule spacing;
  /// The pen's width, as a share of the least spacing.
  double pen;
};

/// Walls that swell carry most of the tone themselves.
constexpr Manner kSwellingWalls{{.contrast = 1.7, .for_detail = 0.7, .least = 0.76}, 0.18};
constexpr Manner kEvenWalls{{.contrast = 4.2, .for_detail = 0, .least = 0.55}, 0.48};
/// The line passes each cell twice.
constexpr Manner kOneLine{{.contrast = 4.6, .for_detail = 0, .least = 0.5}, 0.3};

bool walls_swell(const MazeOptions& options) {
  return options.draw_with == DrawWith::Walls && !options.is_for_one_pen;
}

Manner manner_of(const MazeOptions& options) {
  if (options.draw_with == DrawWith::Line) return kOneLine;
  return options.is_for_one_pen ? kEvenWalls : kSwellingWalls;
}

Polygons cells_along_grain(const PictureGuide& guide, const MazeOptions& options,
                           const Context& context) {
  // More rounds would turn the rows into a honeycomb.
  constexpr int kRounds = 3;
  const Size size = guide.size();
  std::vector<Point> places = sites_in_rows(guide, options.seed, context);
  if (!walls_swell(options)) even_out_rows(places, guide);
  Sites sites = fenced_sites(places, size, guide.most_spacing());
  // Relaxed sites lie as far apart as the fourth root of their density is small.
  const SiteDensity density = [&](Point place) {
    const double spacing = guide.spacing(place);
    return guide.has(place) ? 1 / (spacing * spacing * spacing * spacing) : 0;
  };
  for (int round = 0; round < kRounds; ++round) relax_sites(sites, density, 1, context);
  const double least_area = 0.3 * guide.least_spacing() * guide.least_spacing();
  return cut_out_cells(std::move(sites), silhouette_for(options, context), size,
                       std::min(least_area, 0.5), context);
}

Shading shading_of(const Polygons& cells, const PictureGuide& guide, const MazeOptions& options) {
  Shading shading{.pen = static_cast<std::uint32_t>(manner_of(options).pen * guide.least_spacing() *
                                                    kPolygonUnit)};
  for (const Position corner : cells.corners) {
    const Point place = in_tiling_units(corner);
    if (walls_swell(options))
      shading.darkness.push_back(
          static_cast<std::uint8_t>(std::lround(255 * guide.darkness(place))));
    if (!options.picture->colors.pixels.empty()) shading.colors.push_back(guide.color(place));
  }
  return shading;
}

/// Keeps the edges along the grain, a few across it by chance, and as many more as it takes to keep
/// the cells joined. Those that cross an edge of the picture are the last to be kept.
Maze edges_along_grain(const Grid& grid, const PictureGuide& guide, Seed seed) {
  constexpr double kCosineAlongGrain = 0.87;
  constexpr double kPercentAcross = 7;
  constexpr double kFaintEdge = 0.06;
  constexpr std::uint32_t kSteps = 1 << 16;
  const std::vector<Point>& centers = own_tiling(grid).centers;
  Random random(derive_seed(seed, Purpose::PictureCrossings));
  Maze allowed = without_walls(grid);
  DisjointSets joined(grid.cell_count());
  std::vector<std::pair<double, EdgeId>> spare;
  for_each_edge(grid, [&](EdgeId edge, CellId a, CellId b) {
    if (!allowed.is_open(edge)) return;
    const Point middle = halfway(centers[a], centers[b]);
    const double along =
        std::abs(dot_product(direction_of(centers[b] - centers[a]), guide.grain(middle)));
    const double strength = guide.edge_strength(middle);
    if (along >= kCosineAlongGrain || (strength < kFaintEdge && random.chance(kPercentAcross))) {
      joined.join(a, b);
    } else {
      spare.emplace_back(
          (1 - along) * (kFaintEdge + strength) * (kSteps + random.below(2 * kSteps)), edge);
    }
  });
  std::ranges::sort(spare);
  for (const auto& [cost, edge] : spare)
    allowed.set_open(edge,
                     joined.join(own_tiling(grid).edges[edge].a, own_tiling(grid).edges[edge].b));
  return allowed;
}

}  // namespace

Groundwork portrait_groundwork(const MazeOptions& options, const Context& context) {
  const PictureGuide guide(*options.picture, options.size, manner_of(options).spacing,
                           options.seed);
  Polygons cells = cells_along_grain(guide, options, context);
  cells.shading = shading_of(cells, guide, options);
  const Grid grid = grid_of_cut_cells(std::move(cells), options.size);
  return {grid, edges_along_grain(grid, guide, options.seed)};
}

}  // namespace mizmaze
