#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "mizmaze/context.hpp"
#include "mizmaze/io.hpp"
#include "paint/raster.hpp"

namespace mizmaze {

bool is_png(std::string_view content);

/// Streams the rows. `recipe`, which must be ASCII, goes into a text chunk unless it is empty.
void write_png(const Raster& raster, std::string_view recipe, Sink& sink, const Context& context);

/// Reads a PNG of any kind. Its size is checked before memory is taken.
Image read_png(const InputFile& file);

std::optional<std::string> read_png_recipe(const InputFile& file);

}  // namespace mizmaze
