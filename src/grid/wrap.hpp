#pragma once

#include "mizmaze/geometry.hpp"

namespace mizmaze {

constexpr bool joins_left_and_right(Wrap wrap) {
  return wrap != Wrap::None && wrap != Wrap::Endless;
}

constexpr bool joins_top_and_bottom(Wrap wrap) {
  return wrap == Wrap::Torus || wrap == Wrap::Klein || wrap == Wrap::TurnedKlein;
}

/// Whether left and right are joined upside down.
constexpr bool is_twisted(Wrap wrap) {
  return wrap == Wrap::Moebius || wrap == Wrap::Klein;
}

}  // namespace mizmaze
