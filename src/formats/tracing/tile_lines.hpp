#pragma once

#include <vector>

#include "formats/tracing/cell_places.hpp"
#include "formats/tracing/photo.hpp"

namespace mizmaze::tracing {

/// The upright, evenly spaced lines on which most of a picture's edges lie, if it has such. They
/// cover all of it, so the outermost may lie a little beyond its border. Several spacings may
/// be likely.
std::vector<CellPlaces> find_tile_lines(const Photo& photo);

}  // namespace mizmaze::tracing
