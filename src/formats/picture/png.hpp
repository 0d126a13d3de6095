#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "draw/raster.hpp"
#include "formats/picture/pixel_rows.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

bool is_png(std::string_view content);

/// Streams the rows. `recipe`, which must be ASCII, goes into a text chunk unless it is empty.
void write_png(const Raster& raster, std::string_view recipe, Sink& sink, const Context& context);

/// A chunk with its length and its checksum.
std::string png_chunk(std::string_view type, std::string_view data);

/// Reads a PNG of any kind. Its size is checked before memory is taken.
Image read_png(const InputFile& file);

/// Likewise, a row at a time from the top.
void read_png_rows(const InputFile& file, const TakeRow& take);

/// The same PNG with only the chunks that its pixels need: no text, date, camera or profile.
std::string png_without_metadata(const InputFile& file);

std::optional<std::string> read_png_recipe(const InputFile& file);

}  // namespace mizmaze
