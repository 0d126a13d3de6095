#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "draw/page.hpp"
#include "mizmaze/grid.hpp"

namespace mizmaze {

enum class PencilStyle : std::uint8_t {
  Lines,   ///< A line for each wall.
  Hedges,  ///< Thick gray walls with an outline.
  Paths,   ///< The corridors as winding paths, which is how bridges show best.
};

/// Draws a picture as large as fits a square box.
using SignPicture = std::function<void(Page& page, const Box& box)>;

/// How a maze is set for a pencil. Lengths are in millimeters.
struct PuzzleLook {
  double wall = kThinnestLine;
  /// Lets the lines of a coarse maze be bolder than that, up to this.
  double boldest_wall = 0;
  /// The room that an arrow into a door takes, and that its word has. With 0 there are no words.
  double arrow = 0;
  WorksheetWords words;
  /// Left out, the maze fills its box.
  std::optional<double> pitch;
  /// Sets it at the top of its box, and not in the middle.
  bool hangs_from_top = false;
  PencilStyle style = PencilStyle::Lines;
  std::optional<WallShape> wall_shape;
  /// The shape that the cells fill, if their stepped outline is to be drawn smooth.
  std::optional<Shape> outline;
  /// A black route on gray walls, which shows even in a small key. Otherwise the route is gray.
  bool has_faint_walls = false;
  /// Fills the corridors with the route, to show the figure that it covers.
  bool has_bold_route = false;
  /// The side of the pictures at the two ends; 0 for none.
  double picture = 0;
  SignPicture start_picture;
  SignPicture goal_picture;
  /// By cell; empty for none.
  std::vector<std::string> labels;

  double word_size() const { return std::max(kSmallestFont, 0.45 * arrow); }
};

}  // namespace mizmaze
