#pragma once

#include "analysis/pixel_plane.hpp"
#include "mizmaze/bit_plane.hpp"

// Pictures of one channel. They decide cells, so all of this is plain arithmetic in a fixed order.

namespace mizmaze {

using GrayPlane = PixelPlane<float>;

/// Between the four nearest pixels. The plane spans 0 to 1 both ways, and goes on as its edge does.
double gray_at(const GrayPlane& plane, Point share);

/// Shares an amount among the same four pixels.
void add_at(GrayPlane& plane, Point share, double amount);

/// How much the plane rises for each pixel of the way.
Point slope_at(const GrayPlane& plane, Point share);

void add_scaled(GrayPlane& sum, const GrayPlane& more, double factor);

/// Averages where the plane shrinks, and blends where it grows.
GrayPlane resampled(const GrayPlane& plane, Size size);
/// Likewise, with 1 for a set bit.
GrayPlane resampled(const BitPlane& bits, Size size);

BitPlane bits_above(const GrayPlane& plane, double threshold);

/// Nearly a Gaussian blur, whose standard deviation is about this many pixels.
GrayPlane blurred(GrayPlane plane, double radius);

/// The size in these proportions that has so many pixels for each unit, if that makes no more than
/// `most_pixels`.
Size scaled_within(Size size, double pixels_a_unit, double most_pixels);

}  // namespace mizmaze
