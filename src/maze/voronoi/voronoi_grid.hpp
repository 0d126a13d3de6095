#pragma once

#include "grid/polygons.hpp"
#include "grid/shapes.hpp"
#include "mizmaze/make_maze.hpp"

namespace mizmaze {

/// The rectangle of a whole grid.
Silhouette frame_of(Size size);

/// That of the options' shape or mask, or else the frame.
Silhouette silhouette_for(const MazeOptions& options, const Context& context);

/// The cells that were cut out, as a grid. Throws if there are none.
Grid grid_of_cut_cells(Polygons cells, Size size);

/// Even cells, one to a unit of area, that fill the silhouette up to its edge.
Grid even_voronoi_grid(const Silhouette& silhouette, Size size, Seed seed, const Context& context);

}  // namespace mizmaze
