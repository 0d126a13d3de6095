#pragma once

#include "mizmaze/context.hpp"
#include "mizmaze/findings.hpp"
#include "mizmaze/maze.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

/// Runs the analyses that a style needs, and no others.
Findings find_for_style(const Maze& maze, const Style& style, const Context& context);

}  // namespace mizmaze
