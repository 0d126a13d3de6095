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

std::optional<std::string> read_png_recipe(const InputFile& file);

}  // namespace mizmaze
