#include "maze/maze_forecast.hpp"

#include <algorithm>
#include "analysis/findings.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/output_limits.hpp"
#include "grid/names.hpp"
#include "grid/tiling.hpp"
#include "maze/paint/plan_picture.hpp"
#include "maze/solids/perspective.hpp"
#include "maze/tilesets/sheet.hpp"
#include "maze/tilesets/tilesets.hpp"

namespace mizmaze {

Message option_for_cells(const GridLayout& layout) {
  if (layout.kind == GridKind::Circuits) return "--circuits";
  if (layout.kind == GridKind::Cube)
    return compose("--surface {}", name_of(layout.surface, kSurfaceNames));
  return compose("--grid {}", name_of(layout.kind, kGridNames));
}

Message obstacle_to_blocks(const GridLayout& layout) {
  if (layout.kind != GridKind::Square) return option_for_cells(layout);
  return own_words(layout.floors > 1 ? "several floors" : "bridges (--weave)");
}

Error no_block_form(const GridLayout& layout) {
  return bad_input("{} one layer of square blocks, which cannot show {}\n{} png, svg, txt or json",
                   phrase("block formats hold", "npy, pbm, pgm and rle hold"),
                   obstacle_to_blocks(layout), phrase("write instead", "write"));
}

std::uint64_t MazeForecast::cell_count() const {
  return has_rows() ? limits::checked_size(layout().size).area() : checked_table_cells(layout());
}

Size MazeForecast::rows_size() const {
  if (!has_rows()) throw no_block_form(layout());
  return {2 * layout().size.width + 1, 2 * layout().size.height + 1};
}

void MazeForecast::check_findings(const Style& style) const {
  check_can_find_in_maze(cell_count(), style);
}

PictureForecast MazeForecast::picture_by_cell(const Style& style) const {
  const LineSizes sizes = line_sizes(layout(), has_bridges_, style);
  if (is_seen_in_perspective(layout(), style)) return {perspective_size(layout(), style), true};
  if (!is_drawn_in_blocks(layout(), has_bridges_, style))
    return {plan_picture_size(layout(), sizes), true};
  if (uses_tiles(style))
    return {tiles_picture_size(Grid(layout()), style), !style.tileset_image || style.legend};
  return {lay_out_blocks(layout(), sizes).pixels, style.numbers};
}

void MazeForecast::check_pdf(const Style& style) const {
  const Size cells = layout().size;
  if (style.tileset_image)
    limits::check_sheet_in_pdf(std::max(cells.width, cells.height), sheet_detail(style));
}

}  // namespace mizmaze
