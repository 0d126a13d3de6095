#include "draw/region_hues.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/color.hpp"
#include "grid/topology.hpp"

namespace mizmaze {
namespace {

/// A region, and an earlier one that it touches.
using Border = std::pair<std::int32_t, std::int32_t>;

std::vector<Border> find_borders(const Grid& grid, const Findings& findings) {
  std::vector<Border> borders;
  for_each_edge(grid, [&](EdgeId /*edge*/, CellId a, CellId b) {
    const Border border{std::max(findings.region_of(a), findings.region_of(b)),
                        std::min(findings.region_of(a), findings.region_of(b))};
    if (border.first != border.second && (borders.empty() || borders.back() != border)) {
      borders.push_back(border);
    }
  });
  std::ranges::sort(borders);
  borders.erase(std::unique(borders.begin(), borders.end()), borders.end());
  return borders;
}

}  // namespace

std::vector<std::uint16_t> pick_region_hues(const Grid& grid, const Findings& findings,
                                            std::span<const Color> hues) {
  constexpr double kClearDifference = 0.17;
  constexpr std::size_t kMostTries = 24;
  std::vector<Oklab> labs(hues.size());
  std::ranges::transform(hues, labs.begin(), to_oklab);
  const std::vector<Border> borders = find_borders(grid, findings);

  std::vector<std::uint16_t> picks(findings.region_sizes.size());
  auto first = borders.begin();
  std::size_t next = 0;
  for (std::size_t region = 0; region < picks.size(); ++region) {
    const auto last = std::find_if(first, borders.end(), [&](const Border& border) {
      return std::cmp_not_equal(border.first, region);
    });
    double best = -1;
    for (std::size_t tries = 0; tries < kMostTries && best < kClearDifference; ++tries) {
      const std::size_t hue = next++ % hues.size();
      double nearest = 1;
      for (const Border& border : std::span(first, last)) {
        nearest = std::min(nearest, difference(labs[hue], labs[picks[border.second]]));
      }
      if (nearest > best) {
        best = nearest;
        picks[region] = static_cast<std::uint16_t>(hue);
      }
    }
    first = last;
  }
  return picks;
}

}  // namespace mizmaze
