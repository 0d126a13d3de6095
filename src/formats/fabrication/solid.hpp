#pragma once

#include <array>
#include <optional>

#include "draw/areas/area.hpp"
#include "figure/outlines.hpp"
#include "mizmaze/figure.hpp"

// What of a figure is material: a maze's walls, a cave's rock, ice, or live cells.

namespace mizmaze {

/// In millimeters.
struct Measures {
  /// One unit of the subject: from a cell's center to its neighbor's.
  double pitch = 1;
  /// 0 for anything but a maze.
  double wall = 0;
  /// As a share of the pitch.
  double corridor_width = 1;
};

/// For any material but thin walls.
Area area_in_cells(const Figure& figure, const Material& material);

/// In millimeters, with y growing downward.
struct Solid {
  Area material;
  /// A plate in one piece that reaches a little beyond the material all round.
  Area plate;
  Measures measures;
  /// The solution, if the style shows it.
  Polylines route;
  /// Where a ball starts, and where it drops out.
  std::optional<std::array<Point, 2>> ball_ends;
};

/// Throws, in the name of `purpose`, if the figure is not flat or its corridors have no room.
/// `is_mounted` tells whether the material gets the plate under it.
Solid make_solid(const Figure& figure, std::string_view purpose, bool is_mounted,
                 const Context& context);

}  // namespace mizmaze
