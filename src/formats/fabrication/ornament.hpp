#pragma once

#include "draw/areas/area.hpp"
#include "mizmaze/physical.hpp"

namespace mizmaze {

/// The area, in millimeters, as one piece that survives being cut out: with no neck or hole
/// narrower than `PhysicalOptions::neck`, and with an eye at its top to hang it by.
Area as_ornament(Area area, const PhysicalOptions& physical);

}  // namespace mizmaze
