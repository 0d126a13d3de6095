#pragma once

#include <string>
#include <string_view>

#include "formats/pattern/placement.hpp"
#include "mizmaze/figure.hpp"

// Cells from a file that is in no pattern format, as a pattern.

namespace mizmaze {

/// The walls or live cells of any subject. Refuses what is not one flat layer of squares, in the
/// name of its file.
BitPlane squares_of(const Subject& subject, std::string_view file_name);

/// Anything but a pattern gives its squares, on a grid of their size.
Pattern pattern_of(const Subject& subject, std::string_view file_name);

Pattern on_the_plane(BitPlane cells);

/// Places the cells as their RLE would be.
Pattern placed(const Pattern& pattern, const Placement& placement, const std::string& file_name,
               const Context& context);

}  // namespace mizmaze
