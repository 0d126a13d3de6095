#include "figure/fitted_width.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/errors.hpp"
#include "base/work.hpp"
#include "figure/figure.hpp"
#include "figure/painter.hpp"

namespace mizmaze {
namespace {

Figure with_cell(const Figure& figure, std::uint32_t cell, const Context& context) {
  Style style = figure.style();
  style.width.reset();
  style.cell = cell;
  return figure_with_findings(figure.subject(), std::move(style), findings_of(figure, context));
}

std::uint32_t pixels_across(const Figure& figure, const Context& context) {
  // A raster knows its size before it draws a row.
  if (const std::optional<Raster> raster = paint_raster(figure, context)) return raster->size.width;
  return paint_scene(figure, context).size.width;
}

}  // namespace

bool needs_fitting(const Figure& figure) {
  return figure.style().width && painter_of(figure)->cells_take_whole_pixels();
}

FittedCell fit_cell(std::uint64_t width,
                    const std::function<std::uint32_t(std::uint32_t cell)>& across) {
  std::uint32_t fitting = 1;
  std::uint32_t reached = across(fitting);
  if (reached > width) {
    throw bad_input("--width {}px is too little: with the smallest cells the picture has {} pixels",
                    width, reached);
  }
  // The width grows about as the cell does, so a few guesses in proportion close in on it.
  auto too_large = static_cast<std::uint32_t>(width + 1);
  while (fitting + 1 < too_large) {
    const auto guess = static_cast<std::uint32_t>(
        std::clamp<std::uint64_t>(fitting * width / reached, fitting + 1, too_large - 1));
    if (const std::uint32_t pixels = across(guess); pixels <= width) {
      fitting = guess;
      reached = pixels;
    } else {
      too_large = guess;
    }
  }
  return {fitting, reached};
}

Figure fitted_to_width(const Figure& figure, const Context& context) {
  const std::uint64_t width = figure.style().width.value();
  const auto [fitting, reached] = fit_cell(width, [&](std::uint32_t cell) {
    return pixels_across(with_cell(figure, cell, context), context);
  });
  constexpr double kNearEnough = 0.95;
  if (reached < kNearEnough * static_cast<double>(width)) {
    remark(context, "cells take whole pixels, so the picture is {} wide and not {}", reached,
           width);
  }
  return with_cell(figure, fitting, context);
}

}  // namespace mizmaze
