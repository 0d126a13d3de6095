#pragma once

#include <cstdint>
#include <vector>

#include "draw/raster.hpp"
#include "draw/rectangles.hpp"
#include "draw/scene.hpp"

namespace mizmaze {

/// A picture made of rows and columns of rectangles, each in one color.
struct Patchwork {
  /// The first pixel of each column, and then the width. No column is empty.
  std::vector<std::uint32_t> columns;
  std::vector<std::uint32_t> rows;
  ColorRows read_row;
  /// If this is opaque, so are all the colors.
  Color background;

  bool is_opaque() const { return background.alpha == 255; }
  Size pixels() const { return {columns.back(), rows.back()}; }
};

Raster patchwork_raster(Patchwork patchwork);

/// One path for each color, with no hairlines between them at any zoom.
Scene patchwork_scene(const Patchwork& patchwork);

}  // namespace mizmaze
