#include "figure/washes.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "draw/color.hpp"
#include "draw/style_rules.hpp"

namespace mizmaze {

std::uint64_t freshness(std::uint64_t age, std::uint64_t trail) {
  return kTrailStages - std::min(kTrailStages, age * kTrailStages / trail);
}

Wash flood_wash(const Style& style, const Field& times, std::uint64_t now, std::uint64_t trail) {
  const bool is_lit = colors_every_cell(style);
  const Color dry = is_lit ? with_alpha(plain_colors(style).background, 190) : kTransparent;
  const Color front = is_lit ? kWhite : kWaterColor;
  const std::uint64_t least_alpha = is_lit ? 0 : 64;
  Wash wash(times.size(), dry);
  for (CellId cell = 0; cell < wash.size(); ++cell) {
    if (times[cell] == kNoValue || std::cmp_greater(times[cell], now)) continue;
    const std::uint64_t fresh = trail == 0 ? 0 : freshness(now - times[cell], trail);
    wash[cell] = with_alpha(front, least_alpha + (255 - least_alpha) * fresh / kTrailStages);
  }
  return wash;
}

Figure washed_frame(const Figure& finished, Subject subject, Findings findings, Wash wash) {
  findings.wash = std::make_shared<const Wash>(std::move(wash));
  return figure_with_findings(std::move(subject), finished.style(), std::move(findings));
}

Figure washed_frame(const Figure& finished, Route route, Wash wash, const Context& context) {
  Findings findings = findings_of(finished, context);
  findings.solution = std::move(route);
  return washed_frame(finished, finished.subject(), std::move(findings), std::move(wash));
}

}  // namespace mizmaze
