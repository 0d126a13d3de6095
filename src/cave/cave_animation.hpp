#pragma once

#include "figure/figure.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/make_cave.hpp"

namespace mizmaze {

/// The fill, each step of the rule, and then the finished cave with its level.
Animation animate_cave(const CaveOptions& options);

}  // namespace mizmaze
