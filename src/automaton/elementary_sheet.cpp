#include <utility>

#include "base/limits.hpp"
#include "base/work.hpp"
#include "grid/elementary_sheet.hpp"
#include "mizmaze/make_elementary.hpp"

namespace mizmaze {

Elementary make_elementary_sheet(ElementaryOptions options, const Context& context) {
  constexpr std::uint32_t kRules = ElementarySheet::kRules;
  const ElementarySheet layout{limits::checked_size(options.size)};
  limits::check_cells(layout.size().area(), limits::kVectorCells, "a sheet of all rules");
  Cells sheet(layout.size());
  for (std::uint32_t rule = 0; rule < kRules; ++rule) {
    report(context, "running", rule, kRules);
    options.rule = static_cast<std::uint8_t>(rule);
    const Cells panel = make_elementary(options).cells;
    const CellPosition corner = layout.corner_of(rule);
    for (std::uint32_t y = 0; y < panel.height(); ++y) {
      for (std::uint32_t x = 0; x < panel.width(); ++x)
        sheet.set(corner.x + x, corner.y + y, panel.get(x, y));
    }
  }
  return {.cells = std::move(sheet), .wrap = options.wrap, .panel = options.size};
}

}  // namespace mizmaze
