#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "draw/raster.hpp"
#include "draw/scene.hpp"
#include "figure/figure_of.hpp"

// Mazes drawn with a user's sheet of 4x4 tiles.

namespace mizmaze {

/// The maze on a torus whose cells are the tiles of a sheet, so that its picture is one.
Maze sheet_maze();

/// Throws unless an image of this size is 4x4 square tiles. `name` starts the error.
void check_sheet_size(Size size, std::string_view name);
/// Throws if the style's sheet has the wrong shape, or other options do not suit a sheet.
void check_sheet(const Style& style);

/// The side of a tile in the picture.
std::uint32_t sheet_pitch(const Style& style);
/// The side of a tile in the sheet that is drawn from, which is shrunk for smaller cells.
std::uint32_t sheet_detail(const Style& style);

/// Marks only tint their tiles here. The figure must outlive the raster.
Raster sheet_raster(MazeFigure figure, const Context& context);
Scene sheet_scene(MazeFigure figure, const Context& context);

}  // namespace mizmaze
