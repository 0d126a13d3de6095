#pragma once

#include <string>
#include <string_view>

#include "automaton/objects/cycle.hpp"

namespace mizmaze {

// An apgcode is `xs` and a population, or `xp` or `xq` and a period, for a still life, an
// oscillator or a spaceship. After `_` come the cells, in strips of five rows with `z` between. A
// column is a digit from `0` to `v`, with its top cell as the lowest bit. `w` is two empty columns,
// `x` three, and `y0` to `yz` 4 to 39. Of all phases and orientations the shortest wins, and then
// the first.

std::string apgcode_of(const Cycle& cycle);

/// Whether it starts like one, and is one word.
bool is_apgcode(std::string_view text);

BitPlane cells_of_apgcode(std::string_view apgcode);

}  // namespace mizmaze
