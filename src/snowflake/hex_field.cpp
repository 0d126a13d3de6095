#include "snowflake/hex_field.hpp"

#include <algorithm>
#include <cstdlib>

#include "grid/hex_steps.hpp"

namespace mizmaze {

HexField::HexField(int radius, bool is_symmetric)
    : is_symmetric_(is_symmetric),
      origin_(is_symmetric ? 1 : radius + 1),
      stride_(is_symmetric ? radius / 2 + 3 : 2 * radius + 3),
      size_(std::size_t{stride_} * (origin_ + radius + 2)) {
  if (!is_symmetric) {
    for (int x = -radius; x <= radius; ++x) {
      runs_.push_back({place(x, std::max(x, 0) - radius), place(x, std::min(x, 0) + radius) + 1});
    }
    return;
  }
  const auto add_ghost = [&](int x, int y) { ghosts_.push_back({place(x, y), at(x, y)}); };
  add_ghost(-1, -1);
  add_ghost(-1, 0);
  for (int x = 0; x <= radius; ++x) {
    runs_.push_back({place(x, 0), place(x, x / 2) + 1});
    add_ghost(x, -1);
    add_ghost(x, x / 2 + 1);
  }
}

HexField::Index HexField::at(int x, int y) const {
  if (!is_symmetric_) return place(x, y);
  // The twelve symmetries only permute these three distances.
  const auto [least, most] = std::minmax({std::abs(x), std::abs(y), std::abs(x - y)});
  return place(most, least);
}

std::array<HexField::Index, 6> HexField::neighbors(Index cell) const {
  const auto [column, row] = position(cell);
  std::array<Index, 6> around{};
  std::ranges::transform(kHexSteps, around.begin(), [&, x = column, y = row](HexStep step) {
    return at(x + step.x, y + step.y);
  });
  return around;
}

int HexField::ring(Index cell) const {
  const auto [x, y] = position(cell);
  return std::max({std::abs(x), std::abs(y), std::abs(x - y)});
}

std::array<int, 2> HexField::position(Index cell) const {
  return {static_cast<int>(cell / stride_) - origin_, static_cast<int>(cell % stride_) - origin_};
}

}  // namespace mizmaze
