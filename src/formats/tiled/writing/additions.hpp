#pragma once

#include <optional>
#include <set>
#include <string>

#include "formats/tiled/reading/facts.hpp"
#include "formats/tiled/reading/open_map.hpp"

namespace mizmaze {

/// A fingerprint for each thing in a map that mizmaze did not put there, apart from the tiles of
/// the walls' layer: layers, objects, properties, tilesets and settings. They are the same in TMX
/// and TMJ, and wherever the map lies.
std::set<std::string> additions_to(const OpenMap& map, const std::optional<MapFacts>& facts);

/// Whether the object has no more to it than mizmaze gives one: no property, size or name.
bool is_bare_mark(const MapMark& mark);

}  // namespace mizmaze
