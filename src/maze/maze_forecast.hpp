#pragma once

#include "figure/forecast.hpp"
#include "mizmaze/error.hpp"

namespace mizmaze {

/// The option that gives a layout its kind of cells.
Message option_for_cells(const GridLayout& layout);

/// What keeps a maze on this grid from having a block form. On a lattice, that can only be its
/// bridges.
Message obstacle_to_blocks(const GridLayout& layout);

Error no_block_form(const GridLayout& layout);

class MazeForecast final : public Forecast {
 public:
  explicit MazeForecast(const GridLayout& layout, bool has_bridges = false,
                        std::uint32_t frames = 0)
      : Forecast(layout, frames), has_bridges_(has_bridges) {}

  std::uint64_t cell_count() const override;
  bool has_rows() const override {
    return layout().kind == GridKind::Square && layout().floors == 1;
  }
  Size rows_size() const override;
  bool has_thin_walls() const override { return true; }
  void check_findings(const Style& style) const override;
  void check_pdf(const Style& style) const override;
  bool has_marks(const Style& style) const override {
    return style.solve || style.numbers || style.level.spots > 0;
  }

 private:
  PictureForecast picture_by_cell(const Style& style) const override;

  bool has_bridges_;
};

}  // namespace mizmaze
