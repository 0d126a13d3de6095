#include "figure/forecast.hpp"

#include "base/limits.hpp"
#include "figure/fitted_width.hpp"
#include "figure/layout.hpp"

namespace mizmaze {

Size Forecast::rows_size() const {
  return limits::checked_size(layout_.size.width,
                              std::uint64_t{layout_.size.height} * layout_.floors);
}

PictureForecast Forecast::picture(const Style& style) const {
  if (!style.width) return picture_by_cell(style);
  Style fitted = style;
  fitted.width.reset();
  const auto across = [&](std::uint32_t cell) {
    fitted.cell = cell;
    return picture_by_cell(fitted).pixels.width;
  };
  fitted.cell = fit_cell(*style.width, across).cell;
  return picture_by_cell(fitted);
}

PictureForecast Forecast::picture_by_cell(const Style& style) const {
  return {lay_out_cells(layout_.size, style).pixels};
}

}  // namespace mizmaze
