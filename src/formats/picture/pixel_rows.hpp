#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "mizmaze/color.hpp"

namespace mizmaze {

using TakeRow = std::function<void(Size size, std::uint32_t y, std::span<const Color> row)>;

/// Decodes a picture from the top, each time that it is called, and never holds more than it must.
using PixelRows = std::function<void(const TakeRow& take)>;

inline void give_rows(const Image& image, const TakeRow& take) {
  const std::size_t width = image.size.width;
  for (std::uint32_t y = 0; y < image.size.height; ++y)
    take(image.size, y, std::span(image.pixels).subspan(y * width, width));
}

}  // namespace mizmaze
