#pragma once

#include "mizmaze/style.hpp"

// Which parts of a maze's style depend on which others, and what it leaves to us.

namespace mizmaze {

inline constexpr Color kRouteColor{0xe5, 0x32, 0x2d, 255};

/// Whether a solver is chosen, or all are compared.
inline bool uses_solvers(const Style& style) {
  return style.solver || style.physical.compares_solvers;
}

inline bool has_cell_coloring(const Style& style) {
  return style.color != Coloring::None || style.shade != Shade::None;
}

/// A picture's own colors tell nothing of the maze, and are drawn like plain ink.
inline bool has_wall_coloring(const Style& style) {
  return style.wall_color != WallColoring::None && style.wall_color != WallColoring::Picture;
}

inline bool has_coloring(const Style& style) {
  return has_cell_coloring(style) || has_wall_coloring(style);
}

/// Whether the coloring leaves no plain floor.
inline bool colors_every_cell(const Style& style) {
  return style.shade != Shade::None ||
         (style.color != Coloring::None && style.color != Coloring::Longest);
}

inline bool can_repeat(const Style& style) {
  return has_coloring(style) && style.color != Coloring::Region;
}

/// Whether the style asks for a sheet, or for any tileset but the plain one.
inline bool uses_tiles(const Style& style) {
  return style.tileset_image != nullptr || (!style.tileset.empty() && style.tileset != "lines");
}

inline bool sets_a_size(const PhysicalOptions& physical) {
  return physical.cell || physical.wall || physical.width || physical.paper;
}

/// Throws if the sizes contradict each other.
void check_sizes(const Style& style);

/// Throws if a palette is unknown, or if a part of the style can have no effect.
void check_colors(const Style& style, bool is_maze);

/// Throws if the style asks for a part of a level that the subject cannot have. Only a cave in two
/// dimensions has a level.
void check_level(const Style& style, bool is_maze, bool has_level);

/// All of those, for anything but a maze.
void check_style_of_cells(const Style& style, bool has_level);

/// The colors of floor and of walls where no coloring gives them one.
struct PlainColors {
  Color background;
  Color ink;
};

PlainColors plain_colors(const Style& style);

}  // namespace mizmaze
