#pragma once

#include <cstdint>
#include <functional>

#include "figure/figure.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// The generations from the start. On the unbounded plane, one window holds all that are shown.
Animation animate_life(const std::function<Pattern(const Context&)>& make_start);

}  // namespace mizmaze
