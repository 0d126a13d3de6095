#pragma once

#include "base/option.hpp"
#include "maze/tilesets/tilesets.hpp"
#include "mizmaze/style.hpp"
#include "recipe/arguments.hpp"
#include "recipe/services.hpp"

namespace mizmaze {

inline constexpr Option kTileset{
    .name = "tileset",
    .type = OptionType::File,
    .placeholder = "NAME|FILE",
    .default_value = "lines",
    .choices = kTilesetNames,
    .help = "How cells are drawn: a name, or a PNG sheet of 4x4 tiles (see mizmaze tileset).",
    .applies = "to mazes",
    .serves = kForPictures,
};

/// Completes a style whose other options have been read, and checks that they suit the tileset.
void read_tileset(Arguments& arguments, Style& style);

}  // namespace mizmaze
