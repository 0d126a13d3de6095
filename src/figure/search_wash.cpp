#include "figure/search_wash.hpp"

#include "figure/views.hpp"

namespace mizmaze {

Wash search_wash(const Figure& figure, const SearchRecord& record, std::size_t expansions,
                 std::uint64_t trail) {
  Field latest(static_cast<std::size_t>(views_of(figure.subject())->cell_count()), kNoValue);
  for (std::size_t i = 0; i < expansions; ++i)
    latest[record.expanded[i]] = static_cast<std::int32_t>(i + 1);
  Wash wash = flood_wash(figure.style(), latest, expansions, trail);
  for (const auto& [cell, time] : record.scanned) {
    if (time <= expansions && latest[cell] == kNoValue) wash[cell] = kScannedColor;
  }
  for (CellId cell = 0; cell < wash.size(); ++cell) {
    if (latest[cell] == kNoValue || !record.is_ruled_out[latest[cell] - 1]) continue;
    // The newest stay in color, or a walker would vanish on its way back.
    const bool is_new = trail > 0 && freshness(expansions - latest[cell], trail) == kTrailStages;
    if (!is_new) wash[cell] = kRuledOutColor;
  }
  return wash;
}

}  // namespace mizmaze
