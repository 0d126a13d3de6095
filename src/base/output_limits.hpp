#pragma once

#include <cstdint>
#include <string_view>

#include "mizmaze/geometry.hpp"

// Limits that only some outputs have. The code that does the work checks its own, and
// formats/check_output.cpp checks the same before anything is made.

namespace mizmaze::limits {

void check_shapes(std::uint64_t cells);
void check_built_in_tiles(std::uint64_t cells, std::string_view tileset);
/// For a plot, a laser cut or a mesh, which `purpose` names.
void check_outlines(std::uint64_t cells, bool is_maze, std::string_view purpose);
void check_animated_maze(std::uint64_t cells);
void check_ages(std::uint64_t cells);
void check_voxels(std::uint64_t cells);
void check_tokens(std::uint64_t cells);
void check_scenario_map(Size squares);
void check_gif(Size pixels, std::uint32_t frames);
/// `tiles` is the longer side of the maze, and `tile` that of a tile in the sheet's pixels.
void check_sheet_in_pdf(std::uint64_t tiles, std::uint64_t tile);
void check_shaded_snowflake(Size pixels);

}  // namespace mizmaze::limits
