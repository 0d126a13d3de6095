#pragma once

#include <cstdint>

#include "mizmaze/rule.hpp"

namespace mizmaze {

/// What the empty space of the unbounded plane does. These are Golly's conventions.
enum class Background : std::uint8_t {
  Dead,
  Flashing,  ///< With B0: alive in odd generations.
  Alive,     ///< With B0, if a cell survives among only live neighbors: alive from the start.
};

Background background_of(const Rule& rule);

constexpr bool is_alive(Background background, std::uint64_t generation) {
  return background == Background::Alive ||
         (background == Background::Flashing && generation % 2 == 1);
}

}  // namespace mizmaze
