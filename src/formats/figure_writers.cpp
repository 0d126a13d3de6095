#include "formats/figure_writers.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "draw/style_rules.hpp"
#include "figure/fitted_width.hpp"
#include "figure/painter.hpp"
#include "figure/true_size.hpp"
#include "figure/views.hpp"
#include "formats/data/csv.hpp"
#include "formats/embedded_recipe.hpp"
#include "formats/fabrication/toolpath_svg.hpp"
#include "formats/pattern/macrocell.hpp"
#include "formats/pattern/placed_cells.hpp"
#include "formats/pattern/plaintext.hpp"
#include "formats/pattern/rle.hpp"
#include "formats/picture/cairo_scene.hpp"
#include "formats/picture/gif.hpp"
#include "formats/picture/pixels.hpp"
#include "formats/picture/png.hpp"
#include "formats/picture/svg.hpp"
#include "formats/print/pdf.hpp"
#include "formats/tiled/figure_contents.hpp"
#include "formats/tracing/tracing.hpp"
#include "mizmaze/output.hpp"

namespace mizmaze {
namespace {

void check_has_shapes(const Figure& figure, std::string_view format) {
  if (figure.style().tile_sheet)
    throw bad_input("--autotile and --tile-sheet draw pixels; write png, not {}", format);
}

/// Anything else is written as a Life pattern of its walls.
template <void (*kWrite)(const Pattern&, std::string_view, Sink&)>
void write_as_pattern(const Figure& figure, Sink& sink, std::string_view format) {
  const std::string comment = recipe_comment(recipe_for(figure, format));
  if (const Pattern* pattern = views_of(figure.subject())->pattern()) {
    kWrite(*pattern, comment, sink);
    return;
  }
  kWrite({Cells(state_one_of(rows_of(figure.subject())))}, comment, sink);
}

}  // namespace

void write_figure_png(const Figure& figure, Sink& sink, const Context& context) {
  std::optional<Raster> raster;
  if (figure.style().picture_source) raster = solution_on_picture(figure, context);
  if (!raster) raster = printed_pixels_of(figure, rasterize, context);
  write_png(*raster, recipe_for(figure, "png"), sink, context);
}

void write_figure_gif(const Figure& figure, Sink& sink, const Context& context) {
  write_gif(figure, pixels_of, sink, context);
}

void write_figure_svg(const Figure& figure, Sink& sink, const Context& context) {
  check_has_shapes(figure, "svg");
  const PhysicalOptions& physical = figure.style().physical;
  const std::string recipe = recipe_for(figure, "svg");
  if (physical.machine != Machine::None) {
    write_toolpath_svg(figure, sink, context);
  } else if (sets_a_size(physical)) {
    const TrueSize sized = at_true_size(figure, std::nullopt, context);
    write_svg(paint_scene(sized.figure, context), recipe, sink, sized.millimeters_a_pixel);
  } else if (needs_fitting(figure)) {
    write_svg(paint_scene(fitted_to_width(figure, context), context), recipe, sink);
  } else {
    write_svg(paint_scene(figure, context), recipe, sink);
  }
}

void write_figure_pdf(const Figure& figure, Sink& sink, const Context& context) {
  check_has_shapes(figure, "pdf");
  write_pages(figure, sink, context);
}

void write_figure_txt(const Figure& figure, Sink& sink, const Context& context) {
  painter_of(figure)->write_text(sink, context);
}

void write_figure_ansi(const Figure& figure, Sink& sink, const Context& context) {
  show(figure, Terminal{}, sink, context);
}

void write_figure_csv(const Figure& figure, Sink& sink, const Context& context) {
  const auto views = views_of(figure.subject());
  if (views->write_own_csv(sink)) return;
  const bool is_map = views->walkable() != nullptr;
  (is_map ? write_tile_csv : write_csv)(figure, sink, context);
}

void write_figure_rle(const Figure& figure, Sink& sink, const Context& /*context*/) {
  write_as_pattern<write_rle>(figure, sink, "rle");
}

void write_figure_mc(const Figure& figure, Sink& sink, const Context& /*context*/) {
  write_as_pattern<write_macrocell>(figure, sink, "mc");
}

void write_figure_cells(const Figure& figure, Sink& sink, const Context& /*context*/) {
  write_as_pattern<write_plaintext>(figure, sink, "cells");
}

}  // namespace mizmaze
