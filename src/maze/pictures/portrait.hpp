#pragma once

#include "maze/groundwork.hpp"

namespace mizmaze {

/// Cells that are small where the options' picture is dark, in rows along its contours, and with
/// few ways from one row to the next.
Groundwork portrait_groundwork(const MazeOptions& options, const Context& context);

}  // namespace mizmaze
