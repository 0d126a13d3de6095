#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "mizmaze/make_cave.hpp"

namespace mizmaze {

/// A cave in three dimensions, a byte for each cell, slice after slice. 1 is wall.
struct Volume {
  std::array<std::uint32_t, 3> sides;
  std::array<bool, 3> wraps;
  /// Whether the outermost cells along the axes that do not wrap must stay wall.
  bool is_sealed;
  std::vector<std::uint8_t> walls;

  static Volume of(const Cave& cave, bool is_sealed);

  std::uint32_t stride(unsigned axis) const {
    return (axis > 0 ? sides[0] : 1) * (axis > 1 ? sides[1] : 1);
  }

  /// The cell beside another in one of the six directions; empty where there is no digging.
  std::optional<std::uint32_t> beside(std::uint32_t cell, unsigned way) const {
    const unsigned axis = way / 2;
    const std::int64_t side = sides.at(axis);
    const std::int64_t from = cell / stride(axis) % side;
    const std::int64_t to = from + (way % 2 == 0 ? 1 : -1);
    const std::int64_t kept = is_sealed ? 1 : 0;
    if (!wraps.at(axis) && (to < kept || to >= side - kept)) return std::nullopt;
    return static_cast<std::uint32_t>(cell + ((to + side) % side - from) * stride(axis));
  }
};

/// `make_cave` for options with a depth.
Cave make_volume(const CaveOptions& options, const Context& context);

/// The cells in each region of a cave with a depth, the largest first.
std::vector<std::uint32_t> volume_region_sizes(const Cave& cave, const Context& context);

/// Makes the floor one region in the chosen way, and returns its size; 0 if that is not possible.
std::uint64_t connect_volume(Volume& volume, Connect connect, Seed seed, const Context& context);

}  // namespace mizmaze
