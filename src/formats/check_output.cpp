#include "formats/check_output.hpp"

#include <algorithm>
#include <array>

#include "base/output_limits.hpp"
#include "draw/raster.hpp"
#include "draw/style_rules.hpp"
#include "formats/autotile/blob.hpp"
#include "formats/map/wide_map.hpp"
#include "formats/picture/cairo_scene.hpp"
#include "formats/tiled/figure_contents.hpp"
#include "formats/tiled/tile_sheet.hpp"

namespace mizmaze {
namespace {

void require_shapes(const Forecast& subject, const Style& style) {
  if (style.plot) return;
  limits::check_shapes(subject.cell_count());
  if (uses_tiles(style) && !style.tileset_image)
    limits::check_built_in_tiles(subject.cell_count(), style.tileset);
}

/// Returns the picture's size.
Size require_pixels(const Forecast& subject, const Style& style) {
  if (style.plot) return {};
  if (style.tile_sheet) {
    if (!subject.has_rows()) return {};
    const std::uint64_t tile =
        read_tile_sheet(*style.tile_sheet, style).size.width / blob::kSheet.width;
    const Size map = size_of_map(subject, style);
    return checked_picture_size(map.width * tile, map.height * tile);
  }
  subject.check_findings(style);
  const auto [pixels, needs_shapes, is_relief] = subject.picture(style);
  if (is_relief) limits::check_shaded_snowflake(pixels);
  if (needs_shapes) {
    require_shapes(subject, style);
    check_can_rasterize(pixels);
  } else if (style.legend) {
    check_can_rasterize({pixels.width, 1});
  }
  return pixels;
}

}  // namespace

void require_rows(const Forecast& subject, const Style& /*style*/) {
  subject.rows_size();
}

void require_findings(const Forecast& subject, const Style& style) {
  subject.check_findings(style);
}

void require_marks(const Forecast& subject, const Style& style) {
  if (subject.has_marks(style)) subject.check_findings(style);
}

void require_png(const Forecast& subject, const Style& style) {
  if (sets_a_size(style.physical)) {
    require_shapes(subject, style);
  } else {
    require_pixels(subject, style);
  }
}

void require_frames(const Forecast& subject, const Style& style) {
  if (subject.has_thin_walls() && subject.frames() > 0)
    limits::check_animated_maze(subject.cell_count());
  subject.check_findings(style);
}

void require_gif(const Forecast& subject, const Style& style) {
  require_frames(subject, style);
  limits::check_gif(require_pixels(subject, style), std::max(subject.frames(), 1U));
}

void require_svg(const Forecast& subject, const Style& style) {
  if (const Machine machine = style.physical.machine; machine != Machine::None) {
    limits::check_outlines(subject.cell_count(), subject.has_thin_walls(),
                           machine == Machine::Plotter ? "a plot" : "a laser cut");
    return;
  }
  require_shapes(subject, style);
  if (!style.plot && !sets_a_size(style.physical)) subject.picture(style);
}

void require_pdf(const Forecast& subject, const Style& style) {
  require_shapes(subject, style);
  subject.check_pdf(style);
}

void require_mesh(const Forecast& subject, const Style& /*style*/) {
  limits::check_outlines(subject.cell_count(), subject.has_thin_walls(), "a mesh");
}

void require_scenarios(const Forecast& subject, const Style& style) {
  if (subject.has_rows()) limits::check_scenario_map(size_of_map(subject, style));
}

void require_tiled_map(const Forecast& subject, const Style& style) {
  if (subject.has_rows()) check_map_size(size_of_map(subject, style), 1);
}

}  // namespace mizmaze
