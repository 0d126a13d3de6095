#pragma once

#include <cstdint>
#include <functional>

#include "mizmaze/figure.hpp"

namespace mizmaze {

/// Whether `Style::width` is set, and the cells take whole pixels. A snowflake's have any size.
bool needs_fitting(const Figure& figure);

/// For a figure whose style has a `width`: the same with the largest `cell` that keeps within it.
Figure fitted_to_width(const Figure& figure, const Context& context);

struct FittedCell {
  std::uint32_t cell;
  /// The picture's width with that cell.
  std::uint32_t pixels;
};

/// The largest cell with which `across` gives at most `width`. Throws if there is none.
FittedCell fit_cell(std::uint64_t width,
                    const std::function<std::uint32_t(std::uint32_t cell)>& across);

}  // namespace mizmaze
