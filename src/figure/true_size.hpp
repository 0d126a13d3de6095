#pragma once

#include <optional>

#include "draw/page.hpp"
#include "mizmaze/error.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// A figure whose pixels stand for a length.
struct TrueSize {
  Figure figure;
  double millimeters_a_pixel;
};

/// The figure at the size that its style gives in millimeters, or else as large as `room` allows.
/// Its pixels are no larger than `finest`, if that is given. Throws if it does not fit, or if a
/// plain maze is too dense to print.
TrueSize at_true_size(const Figure& figure, const std::optional<Box>& room,
                      std::optional<double> finest, const Context& context);

/// For outputs without a page: the room is that of the style's paper, if it has one.
TrueSize at_true_size(const Figure& figure, std::optional<double> finest, const Context& context);

/// How many pixels of this size fit in a length; at least one.
std::uint32_t pixels_in(double length, double pixel);

}  // namespace mizmaze
