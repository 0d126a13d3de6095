#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/tiled/map_contents.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// A map for Tiled, in XML, with its sheet of tiles beside it.
void write_tmx(const Figure& figure, Sink& sink, const Context& context);

/// Empty if the text is no such map, or has no recipe.
std::optional<std::string> read_tmx_recipe(std::string_view text);
/// Empty if the walls' layer is missing, or is not a plain list of numbers.
std::optional<MapContents> read_tmx_contents(std::string_view text);

}  // namespace mizmaze
