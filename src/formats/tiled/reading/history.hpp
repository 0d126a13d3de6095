#pragma once

#include <optional>
#include <string>

#include "formats/tiled/reading/facts.hpp"
#include "formats/tiled/reading/open_map.hpp"
#include "mizmaze/figure.hpp"

// What mizmaze once wrote into a map, and whether that is still there.

namespace mizmaze {

/// Empty for another program's map. One from version 1 stores no facts, so they come from its
/// recipe, or as far as can be from its tiles if that cannot be run.
std::optional<MapFacts> facts_of(const OpenMap& map, const Context& context);

/// Whether the walls' layer holds anything but what mizmaze put there.
bool has_walls_by_hand(const OpenMap& map, const std::optional<MapFacts>& facts);

std::string fingerprint_of_mark(const OpenMap& map, const MapMark& mark);

/// Empty if the recipe asks for more than a map can hold, and throws if it fails. This is the one
/// call from a format up to the recipes, so recipe/map_input.cpp defines it.
std::optional<Figure> remake_first_version_map(const std::string& recipe, const Context& context);

}  // namespace mizmaze
