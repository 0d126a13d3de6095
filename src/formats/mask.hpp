#pragma once

#include "mizmaze/bit_plane.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// The ink of a drawing: the dark or the opaque pixels of a PNG, PBM or PGM, the live cells of RLE,
/// or the characters of a text that are not blanks or dots.
BitPlane read_mask(const InputFile& file, const Context& context);

}  // namespace mizmaze
