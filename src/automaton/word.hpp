#pragma once

#include "mizmaze/bit_plane.hpp"

namespace mizmaze {

using Word = BitPlane::Word;
/// Signed, for offsets that may be negative.
inline constexpr int kWordBits = BitPlane::kWordBits;

}  // namespace mizmaze
