#pragma once

#include <cstdint>

#include "draw/palette.hpp"
#include "draw/scene.hpp"
#include "mizmaze/snowflake.hpp"

namespace mizmaze {

/// The height of a regular triangle of side 1.
inline constexpr double kTriangleHeight = 0.8660254037844386;

/// Each flake stands on one arm, in a square tile of its own.
struct SnowLayout {
  /// Without `style.cell`, the picture is about `usual_width` pixels wide.
  SnowLayout(const Snowflake& flake, const Style& style, std::uint32_t usual_width);
  SnowLayout(std::uint32_t flake_radius, Size flakes, const Style& style,
             std::uint32_t usual_width);

  /// Where in its tile a place of the crystal's square lies, and the reverse.
  Point to_pixels(Point cell) const;
  Point to_cells(Point pixel) const;
  Point tile_corner(std::size_t index) const;

  double radius;
  Size tiles;
  std::uint32_t tile = 0;
  Size pixels;
  /// From the center of one cell to the next.
  double pitch = 0;
  Point center;
};

struct SnowColors {
  explicit SnowColors(const Style& style);

  Color background;
  /// From the deepest shadow to the brightest gleam.
  Palette ice;
};

/// On a sheet, writes each flake's seed under it.
void add_seed_labels(Scene& scene, const Snowflake& flake, const SnowLayout& layout);

}  // namespace mizmaze
