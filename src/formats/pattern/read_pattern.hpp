#pragma once

#include "formats/pattern/placement.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// Whether a text is plainly in one of the pattern formats, and not just perhaps bare RLE.
bool is_pattern_text(std::string_view text);

/// Reads a pattern in any format, plain or gzipped, which is told by its content. In a picture, the
/// dark pixels are alive.
Pattern read_pattern(const InputFile& file, const Placement& placement, const Context& context);

}  // namespace mizmaze
