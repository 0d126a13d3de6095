#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "grid/point.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/geometry.hpp"

namespace mizmaze {

/// The sites of a Voronoi diagram, in polygon units.
struct Sites {
  /// The first `own` are those of the maze's cells. The rest stand well outside it, and only keep
  /// the cells at its edge from reaching out without end.
  std::vector<Position> places;
  std::size_t own = 0;
};

/// Adds such outer sites round a grid of this size, and in it wherever none of the places is near.
/// Those are in the grid's units, and about `spacing` apart where they are sparsest.
Sites fenced_sites(const std::vector<Point>& places, Size size, double spacing);

/// How strongly a place draws sites to it; 0 outside the maze. Many threads may ask at once.
using SiteDensity = std::function<double(Point)>;

/// One round of Lloyd's relaxation: each site goes this share of the way to its cell's centroid.
void relax_sites(Sites& sites, const SiteDensity& density, double share, const Context& context);

/// Row by row, and without any that is there twice.
void sort_sites(Sites& sites);

}  // namespace mizmaze
