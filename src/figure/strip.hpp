#pragma once

#include <vector>

#include "draw/page.hpp"
#include "figure/figure.hpp"

namespace mizmaze {

inline bool is_strip(const Figure& figure) {
  return animation_of(figure) && animation_of(figure)->is_strip;
}

/// The frames of a figure's animation, side by side, each with its number and its caption.
std::vector<Page> strip_pages(const Figure& figure, const Context& context);

}  // namespace mizmaze
