#include <utility>

#include "base/limits.hpp"
#include "base/work.hpp"
#include "grid/elementary_sheet.hpp"
#include "mizmaze/make_elementary.hpp"

namespace mizmaze {

Elementary make_elementary_sheet(ElementaryOptions options, const Context& context) {
  constexpr std::uint32_t kRules = 256;
  const ElementarySheet layout{limits::checked_size(options.size)};
  const CellPosition last = layout.corner_of(kRules - 1);
  const std::uint64_t width = std::uint64_t{last.x} + options.size.width + ElementarySheet::kGap;
  const std::uint64_t height = std::uint64_t{last.y} + options.size.height + ElementarySheet::kGap;
  limits::check_cells(width * height, limits::kVectorCells, "a sheet of all rules");
  Cells sheet(limits::checked_size(width, height));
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
