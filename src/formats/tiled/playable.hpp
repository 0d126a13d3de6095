#pragma once

#include "mizmaze/figure.hpp"

// What a map that was read says beyond its subject, about whether its level can be won.

namespace mizmaze {

/// Whether the subject lacks an end because that is buried in the map, and none was chosen instead.
bool has_buried_end(const Subject& subject, const MapSource* source);

/// Throws `Fault::NoAnswer` if so, or if there is no way from the start to one of the map's spots.
void check_playable(const Subject& subject, const MapSource* source, const Context& context);

}  // namespace mizmaze
