#pragma once

#include <array>
#include <string_view>

#include <vector>

#include "grid/point.hpp"
#include "mizmaze/grid.hpp"

namespace mizmaze {

inline constexpr std::array<std::string_view, 12> kShapeNames{
    "circle", "heart", "star", "diamond", "triangle", "hexagon",
    "ring",   "cross", "moon", "flower",  "tree",     "house"};

/// The size of a picture that covers one of the grid's floors with square pixels, several to a
/// cell.
Size mask_picture_size(const Grid& grid);

/// Closed lines, whose first corners are not repeated. Clockwise ones enclose, and counterclockwise
/// ones are holes.
using Silhouette = std::vector<std::vector<Point>>;

/// A shape as large as fits in the middle of a box, without being stretched.
Silhouette silhouette_of(Shape shape, Point box);

/// The pixels whose centers are inside, when the lines' units have so many pixels.
BitPlane draw_silhouette(const Silhouette& silhouette, Size picture, double pixels = 1);

/// The cells of a grid of hexagons, triangles or octagons that a shape covers, as
/// `Grid::presence` has them. Its axes lie on those of the cells, so it is as symmetric as they
/// are.
BitPlane symmetric_presence(Shape shape, const Grid& grid);

/// The sine and the cosine of an angle in whole turns, alike on every platform.
double sine(double turns);
double cosine(double turns);

/// A shape as large as fits in the middle of a picture, without being stretched.
BitPlane draw_shape(Shape shape, Size picture);

/// The columns and rows, in multiples of `step`, of a floor of about this extent. Most wraps need
/// even numbers.
Size size_for_extent(GridKind kind, double width, double height, std::uint32_t step = 2);

}  // namespace mizmaze
