#pragma once

#include <cstdint>
#include <span>

#include "grid/wrap.hpp"
#include "mizmaze/bit_plane.hpp"
#include "mizmaze/geometry.hpp"

namespace mizmaze {

/// Whether some seam shows the far side of the grid as a mirror image.
constexpr bool has_mirrored_seam(Wrap wrap) {
  return is_twisted(wrap) || wrap == Wrap::TurnedKlein;
}

/// Reads part of row y of the endless plane that a grid unrolls to, from word `first` on. Across a
/// seam lies another copy of the grid, mirrored if the seam is; beyond other sides, cells are 0.
void read_unrolled(const BitPlane& grid, Wrap wrap, int first, int y,
                   std::span<BitPlane::Word> words);

}  // namespace mizmaze
