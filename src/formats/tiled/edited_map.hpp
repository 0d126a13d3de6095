#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// The subject of the figure that the file's recipe makes, but with the file's own walls if it is a
/// map that has since been edited.
Subject with_edits_in_tiled(const Figure& figure, const InputFile& file, const Context& context);

}  // namespace mizmaze
