#pragma once

#include <cstdint>
#include <functional>

#include "mizmaze/figure.hpp"
#include "figure/figure.hpp"

namespace mizmaze {

/// The generations from the start. On the unbounded plane, one window holds all that are shown.
Animation animate_life(const std::function<Pattern(const Context&)>& make_start);

}  // namespace mizmaze
