#pragma once

#include <cstdint>

#include "mizmaze/pattern.hpp"

namespace mizmaze {

/// What the empty space of the unbounded plane does. These are Golly's conventions.
enum class Background : std::uint8_t {
  Dead,
  Flashing,  ///< With B0: alive in odd generations.
  Alive,     ///< With B0, if a cell survives among only live neighbors: alive from the start.
};

Background background_of(const Rule& rule);

/// Whether the same cells do one thing in an even generation, and another in an odd one.
bool takes_turns(const Pattern& pattern);

constexpr bool is_alive(Background background, bool is_odd_generation) {
  return background == Background::Alive ||
         (background == Background::Flashing && is_odd_generation);
}

}  // namespace mizmaze
