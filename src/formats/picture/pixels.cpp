#include "formats/picture/pixels.hpp"

#include <utility>

#include "formats/picture/cairo_scene.hpp"
#include "formats/tiled/tile_sheet.hpp"
#include "paint/autotile/autotile_picture.hpp"
#include "paint/paint.hpp"
#include "paint/snowflakes/snowflake_picture.hpp"

namespace mizmaze {

Raster pixels_of(const Figure& figure, const Context& context) {
  if (const auto& sheet = figure.style().tile_sheet) {
    return paint_autotiled(figure.subject(), read_tile_sheet(*sheet, figure.style()));
  }
  if (const auto* flake = std::get_if<Snowflake>(&figure.subject())) {
    return rasterize(shaded_snowflake_scene(*flake, figure.style(), context));
  }
  std::optional<Raster> raster = paint_raster(figure, context);
  if (!raster) {
    raster = rasterize(paint_scene(figure, context));
  } else if (figure.style().legend) {
    raster = stack(*raster, rasterize(paint_legend(figure, raster->size.width, context)));
  }
  return *std::move(raster);
}

std::optional<Raster> pixels_without_shapes(const Figure& figure, const Context& context) {
  if (figure.style().tile_sheet) return pixels_of(figure, context);
  if (figure.style().legend || std::holds_alternative<Snowflake>(figure.subject()))
    return std::nullopt;
  return paint_raster(figure, context);
}

}  // namespace mizmaze
