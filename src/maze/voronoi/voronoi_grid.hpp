#pragma once

#include "grid/shapes.hpp"
#include "mizmaze/make_maze.hpp"

namespace mizmaze {

/// The rectangle of a whole grid.
Silhouette frame_of(Size size);

/// Even cells, one to a unit of area, that fill the silhouette up to its edge.
Grid even_voronoi_grid(const Silhouette& silhouette, Size size, Seed seed, const Context& context);

/// Those, inside the options' shape or mask if they have one.
Grid voronoi_grid(const MazeOptions& options, const Context& context);

}  // namespace mizmaze
