#pragma once

#include <array>
#include <string_view>

#include "draw/scene.hpp"
#include "draw/style_rules.hpp"
#include "figure/figure_of.hpp"

namespace mizmaze {

/// The first is the plain look, which needs no tiles.
inline constexpr std::array<std::string_view, 10> kTilesetNames{
    "lines", "blocks",  "rounded", "pipes", "arcs",
    "hedge", "dungeon", "circuit", "road",  "isometric"};

/// The `cell` for a sheet of tiles, which unlike a small maze is not enlarged.
std::uint32_t usual_sheet_cell(const Style& style);

/// Whether copies of a torus in this style fit together.
bool is_seen_from_above(const Style& style);

/// Throws if the tileset is unknown, the sheet has the wrong shape, or other options do
/// not suit it.
void check_tiles(const Style& style);
/// Throws if the style uses tiles, and they cannot show the maze.
void check_tiles_fit(const Maze& maze, const Style& style);

/// For a style that `uses_tiles`. Throws if the picture is over the limits.
Size tiles_picture_size(const Grid& grid, const Style& style);

/// A maze whose style `uses_tiles`, as shapes.
Scene paint_tiles(MazeFigure figure, const Context& context);

}  // namespace mizmaze
