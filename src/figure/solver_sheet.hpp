#pragma once

#include "draw/page.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// The same maze or cave by each solver that suits it, with the cells that it expanded, their
/// count and its path.
Page solver_sheet(const Figure& figure, const Context& context);

}  // namespace mizmaze
