#include "analysis/floor_regions.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/work.hpp"
#include "grid/wrap.hpp"

namespace mizmaze {

FloorRegions::FloorRegions(const BitPlane& walls, Wrap wrap, const Context& context) : wrap_(wrap) {
  limits::check_cells(walls.size().area(), limits::kAnalyzedCells, "a map to find regions in");
  // The edge of a band cuts pieces off the main cave, so bands must not be thin.
  constexpr std::uint32_t kFewestRows = 128;
  constexpr std::uint32_t kFewestCells = 1 << 18;
  // A twisted seam joins the top rows to the bottom ones, so one band must hold them all.
  const std::uint32_t rows = std::max({kFewestRows, kFewestCells / std::max(walls.width(), 1U),
                                       is_twisted(wrap) ? walls.height() : 0});
  bands_.resize((walls.height() + rows - 1) / rows);
  parallel_for(context, "finding regions", bands_.size(), [&](std::size_t i, unsigned /*worker*/) {
    const auto top = static_cast<std::uint32_t>(i * rows);
    bands_[i].band = label_band(walls, wrap, top, std::min(top + rows, walls.height()),
                                ListedRuns::AllButOnePiece);
  });

  std::uint32_t piece_count = 0;
  for (auto& [band, first_piece] : bands_) {
    first_piece = piece_count;
    piece_count += static_cast<std::uint32_t>(band.sizes.size());
  }
  DisjointSets pieces(piece_count);
  for (std::size_t i = 0; i < bands_.size(); ++i) {
    if (i + 1 < bands_.size() || joins_top_and_bottom(wrap))
      join_bands(walls, bands_[i], bands_[(i + 1) % bands_.size()], pieces);
  }
  region_of_piece_ = std::move(pieces).into_labels();

  for (const auto& [band, first_piece] : bands_) {
    for (std::size_t piece = 0; piece < band.sizes.size(); ++piece) {
      const std::uint32_t region = region_of_piece_[first_piece + piece];
      if (region == sizes_.size()) sizes_.push_back(0);
      sizes_[region] += band.sizes[piece];
    }
  }
}

std::uint32_t FloorRegions::largest() const {
  return static_cast<std::uint32_t>(std::ranges::max_element(sizes_) - sizes_.begin());
}

std::vector<FloorRun> FloorRegions::runs_outside(std::uint32_t region,
                                                 const BitPlane& walls) const {
  std::vector<FloorRun> runs;
  if (count() == 1) return runs;
  for (const auto& [band, first_piece] : bands_) {
    if (band.sizes.empty()) continue;
    const auto region_of = std::span(region_of_piece_).subspan(first_piece);
    const auto add = [&](const std::vector<FloorRun>& listed) {
      for (const FloorRun& run : listed) {
        if (region_of[run.region] != region)
          runs.push_back({run.begin, run.end, run.y, region_of[run.region]});
      }
    };
    if (region_of[band.unlisted_piece] == region) {
      add(band.runs);
    } else {
      add(label_band(walls, wrap_, band.top, band.bottom, ListedRuns::All).runs);
    }
  }
  return runs;
}

void FloorRegions::keep_only(std::uint32_t region, BitPlane& walls) const {
  for (const FloorRun& run : runs_outside(region, walls)) walls.set_run(run.begin, run.end, run.y);
}

}  // namespace mizmaze
