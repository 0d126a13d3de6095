#pragma once

#include "draw/raster.hpp"
#include "formats/autotile/tile_rows.hpp"

namespace mizmaze {

/// Walls on floor, in the tiles of a blob sheet.
Raster paint_autotiled(TileRows rows, Image sheet);

}  // namespace mizmaze
