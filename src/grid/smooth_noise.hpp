#pragma once

#include <cstdint>

#include "mizmaze/geometry.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

/// Value noise in whole numbers: random heights on a coarse lattice, blended smoothly between. The
/// lattice fits the map a whole number of times, so the noise runs on across any seam.
class SmoothNoise {
 public:
  static constexpr std::int32_t kRange = 1 << 12;

  /// `wavelength` is about the lattice's spacing, in cells.
  SmoothNoise(Seed seed, Size size, std::uint32_t wavelength);

  /// From 0 up to `kRange`, for a cell of the map.
  std::int32_t at(std::uint32_t x, std::uint32_t y) const;

 private:
  Seed seed_;
  Size size_;
  Size knots_;
};

}  // namespace mizmaze
