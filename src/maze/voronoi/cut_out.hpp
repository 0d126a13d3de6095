#pragma once

#include "grid/polygons.hpp"
#include "grid/shapes.hpp"
#include "maze/voronoi/sites.hpp"

namespace mizmaze {

/// The parts of the sites' Voronoi cells that lie inside a silhouette, which must lie inside the
/// size. A part smaller than `least_area` is joined to a neighbor, or dropped if it has none.
Polygons cut_out_cells(Sites sites, const Silhouette& silhouette, Size size, double least_area,
                       const Context& context);

}  // namespace mizmaze
