#pragma once

#include "mizmaze/bit_plane.hpp"
#include "mizmaze/color.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/io.hpp"
#include "mizmaze/make_maze.hpp"

namespace mizmaze {

/// The pixels of any picture, opaque, and reduced to a few million.
Image read_photograph(const InputFile& file, const Context& context);

/// What stands out from its background, or if that is not plain, its dark parts. Throws if it is
/// blank.
BitPlane figure_in_photograph(const InputFile& file, const Context& context);

/// No more of a figure than so many cells can show, by their smooth outline or by a solution.
BitPlane reduced_figure(const BitPlane& figure, Size cells, DrawWith part);

}  // namespace mizmaze
