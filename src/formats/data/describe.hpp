#pragma once

#include "formats/data/report.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// What `mizmaze stats` prints. `source` is the map that the subject was read from, if any.
Report describe(const Subject& subject, const Context& context, const MapSource* source = nullptr);

}  // namespace mizmaze
