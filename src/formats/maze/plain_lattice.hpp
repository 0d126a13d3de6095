#pragma once

#include <string_view>

#include "mizmaze/figure.hpp"

namespace mizmaze {

/// The subject, if it is a maze of square cells on one floor without bridges or seams, which is all
/// that other programs' formats hold. Otherwise throws, in the name of `format`.
const Maze& plain_lattice(const Subject& subject, std::string_view format);
/// Likewise, and no cell may be masked out.
const Maze& whole_rectangle(const Subject& subject, std::string_view format);

}  // namespace mizmaze
