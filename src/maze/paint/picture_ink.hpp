#pragma once

#include <cstdint>
#include <span>

#include "maze/paint/floor_plan.hpp"
#include "maze/tilesets/canvas.hpp"

// How walls draw a picture: by swelling where it is dark, and by its colors.

namespace mizmaze {

/// The ink between two corners that gives the picture's color from afar, on white.
Color picture_ink(const Shading& shading, std::uint32_t from, std::uint32_t to);

struct InkedWall {
  FloorPlan::Span span;
  Color color;
};

/// Fills flowing walls, each as thick as the picture is dark there, or for `is_negative` as it is
/// light. They leave every corridor room for a pencil.
void draw_swelling_walls(tiles::Canvas& canvas, int layer, const FloorPlan& plan,
                         std::span<const InkedWall> walls, bool is_negative);

}  // namespace mizmaze
