#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "base/limits.hpp"
#include "mizmaze/bit_plane.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

/// The value is the number of bits in a pixel.
enum class PixelFormat : std::uint8_t {
  Bit = 1,    ///< An index into a palette of two, eight to a byte, the leftmost highest.
  Index = 8,  ///< An index into the palette.
  Rgb = 24,
  Rgba = 32,
};

/// A picture that is drawn a row at a time, and so is never in memory whole.
struct Raster {
  Size size;
  PixelFormat format = PixelFormat::Rgb;
  std::vector<Color> palette;
  /// Draws row y, and returns how many rows from there on look the same: at least 1. The next call
  /// is for the row after those.
  std::function<std::uint32_t(std::uint32_t y, std::span<std::uint8_t> pixels)> draw_rows;
  /// For a picture that has a size on paper.
  std::optional<double> millimeters_a_pixel;

  std::size_t row_bytes() const {
    return (std::uint64_t{size.width} * static_cast<unsigned>(format) + 7) / 8;
  }
};

/// Hands over each row from the top, as colors.
void for_each_row(const Raster& raster,
                  const std::function<void(std::uint32_t y, std::span<const Color> row)>& take);

/// One above the other. They must have the same width and format.
Raster stack(Raster top, Raster bottom);

/// A `BitPlane` row as `PixelFormat::Bit`.
void pack_bits(std::span<const BitPlane::Word> words, std::span<std::uint8_t> bytes);

/// Returns the size of a picture if it is within the limits.
Size checked_picture_size(std::uint64_t width, std::uint64_t height,
                          std::uint64_t most_pixels = limits::kPixels);

}  // namespace mizmaze
