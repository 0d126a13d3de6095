// Which limits each format has. The limits themselves are the writers' own.

#include "formats/check_output.hpp"

#include <algorithm>
#include <array>

#include "analysis/findings.hpp"
#include "analysis/level.hpp"
#include "base/output_limits.hpp"
#include "base/text.hpp"
#include "formats/picture/cairo_scene.hpp"
#include "formats/tiled/figure_contents.hpp"
#include "formats/tiled/tile_sheet.hpp"
#include "paint/autotile/blob.hpp"
#include "paint/raster.hpp"
#include "paint/state_rows.hpp"
#include "paint/style_rules.hpp"
#include "paint/tilesets/sheet.hpp"
#include "paint/tilesets/tilesets.hpp"

namespace mizmaze {
namespace {

using Kind = Forecast::Kind;

bool has_rows(const Forecast& subject) {
  return !subject.is_maze() || subject.is_lattice();
}

void require_rows(const Forecast& subject, const Style& /*style*/) {
  if (!has_rows(subject)) throw no_block_form(subject.layout);
}

void require_findings(const Forecast& subject, const Style& style) {
  if (subject.is_maze()) check_can_find_in_maze(subject.cell_count(), style);
  if (subject.kind == Kind::Cave) check_can_find_in_cave(subject.cell_count(), style);
}

/// Text has no colors, and so needs findings only for what it marks.
void require_marks(const Forecast& subject, const Style& style) {
  if (subject.is_maze() ? style.solve || style.numbers : needs_ends(style))
    require_findings(subject, style);
}

void require_solution(const Forecast& subject, const Style& style) {
  if (subject.is_maze() && style.solve) require_findings(subject, style);
}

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
    if (!has_rows(subject)) return {};
    const std::uint64_t tile =
        read_tile_sheet(*style.tile_sheet, style).size.width / blob::kSheet.width;
    return checked_picture_size(subject.rows_size().width * tile,
                                subject.rows_size().height * tile);
  }
  require_findings(subject, style);
  const auto [pixels, needs_shapes] = forecast_picture(subject, style);
  if (subject.kind == Kind::Snowflake) limits::check_shaded_snowflake(pixels);
  if (needs_shapes) {
    require_shapes(subject, style);
    check_can_rasterize(pixels);
  } else if (style.legend) {
    check_can_rasterize({pixels.width, 1});
  }
  return pixels;
}

void require_png(const Forecast& subject, const Style& style) {
  if (sets_a_size(style.physical)) {
    require_shapes(subject, style);
  } else {
    require_pixels(subject, style);
  }
}

void require_frames(const Forecast& subject, const Style& style) {
  if (subject.is_maze() && subject.frames > 0) limits::check_animated_maze(subject.cell_count());
  require_findings(subject, style);
}

void require_gif(const Forecast& subject, const Style& style) {
  require_frames(subject, style);
  limits::check_gif(require_pixels(subject, style), std::max(subject.frames, 1U));
}

void require_svg(const Forecast& subject, const Style& style) {
  if (const Machine machine = style.physical.machine; machine != Machine::None) {
    limits::check_outlines(subject.cell_count(), subject.is_maze(),
                           machine == Machine::Plotter ? "a plot" : "a laser cut");
    return;
  }
  require_shapes(subject, style);
  if (!style.plot && !sets_a_size(style.physical)) forecast_picture(subject, style);
}

void require_pdf(const Forecast& subject, const Style& style) {
  require_shapes(subject, style);
  const Size cells = subject.layout.size;
  if (style.tileset_image)
    limits::check_sheet_in_pdf(std::max(cells.width, cells.height), sheet_detail(style));
}

void require_mesh(const Forecast& subject, const Style& /*style*/) {
  limits::check_outlines(subject.cell_count(), subject.is_maze(), "a mesh");
}

void require_voxels(const Forecast& subject, const Style& /*style*/) {
  if (subject.kind == Kind::Cave) limits::check_voxels(subject.cell_count());
}

void require_tokens(const Forecast& subject, const Style& /*style*/) {
  if (subject.is_maze()) limits::check_tokens(subject.cell_count());
}

void require_scenarios(const Forecast& subject, const Style& /*style*/) {
  if (has_rows(subject)) limits::check_scenario_map(subject.rows_size());
}

void require_tiled_map(const Forecast& subject, const Style& /*style*/) {
  if (has_rows(subject)) check_map_size(subject.rows_size(), 1);
}

struct Requirement {
  /// With spaces between them.
  std::string_view formats;
  void (*check)(const Forecast& subject, const Style& style);
};

constexpr std::array kRequirements{
    Requirement{"txt", require_marks},
    Requirement{"blocks box mouse", require_solution},
    Requirement{"ansi json", require_findings},
    Requirement{"png", require_png},
    Requirement{"gif", require_gif},
    Requirement{kLiveOutput, require_frames},
    Requirement{"svg", require_svg},
    Requirement{"pdf", require_pdf},
    Requirement{"stl", require_mesh},
    Requirement{"npy pbm pgm rle cells", require_rows},
    Requirement{"vox", require_voxels},
    Requirement{"tokens", require_tokens},
    Requirement{"scen", require_scenarios},
    Requirement{"tmx tmj", require_tiled_map},
};

}  // namespace

void check_output(std::string_view format, const Forecast& subject, const Style& style) {
  subject.cell_count();  // The subject's own limits come first.
  for (const auto& [formats, check] : kRequirements) {
    if (std::ranges::count(split(formats, ' '), format) > 0) check(subject, style);
  }
}

}  // namespace mizmaze
