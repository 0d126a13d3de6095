#pragma once

#include <cstdint>

#include "mizmaze/geometry.hpp"

namespace mizmaze {

/// The columns and rows in which so many panels make about a square. There must be one at least.
constexpr Size square_sheet(std::uint32_t panels) {
  std::uint32_t columns = 1;
  while (columns * columns < panels) ++columns;
  return {columns, (panels + columns - 1) / columns};
}

}  // namespace mizmaze
