#pragma once

#include <cstdint>

#include "analysis/level.hpp"
#include "figure/forecast.hpp"
#include "figure/layout.hpp"
#include "grid/square_sheet.hpp"

namespace mizmaze {

/// The size of a volume's picture, in cells.
inline Size size_of_slices(Size slice, std::uint32_t depth) {
  const Size places = square_sheet(depth);
  return {places.width * (slice.width + 1) - 1, places.height * (slice.height + 1) - 1};
}

/// A volume's slices count as floors.
class CaveForecast final : public Forecast {
 public:
  using Forecast::Forecast;

  void check_findings(const Style& style) const override {
    check_can_find_in_cave(cell_count(), style);
  }
  bool has_marks(const Style& style) const override { return needs_ends(style); }

 private:
  PictureForecast picture_by_cell(const Style& style) const override {
    return {lay_out_cells(size_of_slices(layout().size, layout().floors), style).pixels};
  }
};

}  // namespace mizmaze
