#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// Whether it is a TMX or TMJ file that mizmaze wrote.
bool is_tiled_map(const InputFile& file);

/// The subject of the figure that the file's recipe makes, but with the file's own walls and ends
/// if it is a map that has since been edited.
Subject with_edits_in_tiled(const Figure& figure, const InputFile& file, const Context& context);

}  // namespace mizmaze
