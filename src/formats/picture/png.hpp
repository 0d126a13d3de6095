#pragma once

#include <functional>
#include <optional>
#include <span>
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

/// Likewise, a row at a time from the top.
void read_png_rows(
    const InputFile& file,
    const std::function<void(Size size, std::uint32_t y, std::span<const Color> row)>& take);

std::optional<std::string> read_png_recipe(const InputFile& file);

}  // namespace mizmaze
