#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/message.hpp"

namespace mizmaze {

/// The subject, if it is a maze of square cells on one floor without bridges or seams, which is all
/// that other programs' formats hold. Otherwise throws, in the name of `format`.
const Maze& plain_lattice(const Subject& subject, const Message& format);
/// Likewise, and no cell may be masked out.
const Maze& whole_rectangle(const Subject& subject, const Message& format);

}  // namespace mizmaze
