#pragma once

#include <array>
#include <string_view>

#include "mizmaze/grid.hpp"

namespace mizmaze {

inline constexpr std::array<std::string_view, 12> kShapeNames{
    "circle", "heart", "star", "diamond", "triangle", "hexagon",
    "ring",   "cross", "moon", "flower",  "tree",     "house"};

/// The size of a picture that covers one of the grid's floors with square pixels, several to a
/// cell.
Size mask_picture_size(const Grid& grid);

/// A shape as large as fits in the middle of a picture, without being stretched.
BitPlane draw_shape(Shape shape, Size picture);

/// The columns and rows, in multiples of `step`, of a floor of about this extent. Most wraps need
/// even numbers.
Size size_for_extent(GridKind kind, double width, double height, std::uint32_t step = 2);

}  // namespace mizmaze
