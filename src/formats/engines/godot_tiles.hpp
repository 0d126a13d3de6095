#pragma once

#include <cstdint>
#include <string>

#include "formats/autotile/tile_rows.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// The resource "tiles": a `TileSet` of the resource "sheet", whose walls collide and are a
/// terrain.
std::string godot_tile_set(std::uint32_t tile_side);

enum class GodotLayer : std::uint8_t { Floor, Walls };

/// The properties of a `TileMapLayer`. Floor lies under the walls too, and shows round their edges.
void write_godot_layer(GodotLayer layer, TileRows& rows, Sink& sink, const Context& context);

}  // namespace mizmaze
