#pragma once

#include "formats/data/report.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// What `mizmaze stats` prints.
Report describe(const Subject& subject, const Context& context);

}  // namespace mizmaze
