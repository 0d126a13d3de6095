#pragma once

#include <string_view>

#include "mizmaze/geometry.hpp"
#include "mizmaze/io.hpp"

// What every reader of PNG needs, whichever library decodes for it.

namespace mizmaze {

inline constexpr std::string_view kPngRecipeKeyword = "mizmaze";

void check_is_png(const InputFile& file);

/// Throws if the size in a file's header is over the limits, or more than the file can hold.
void check_png_size(Size size, const InputFile& file);

}  // namespace mizmaze
