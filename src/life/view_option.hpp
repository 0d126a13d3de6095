#pragma once

#include <optional>

#include "mizmaze/style.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

const Option& view_option();

struct View {
  std::optional<BigBounds> window;
  bool shows_all = false;

  /// Just the cells in the window, if there is one.
  Pattern of(Pattern pattern) const;
  /// Tells pictures what to show of those.
  Style applied_to(Style style, bool is_bounded) const;
};

View read_view(Arguments& arguments);

}  // namespace mizmaze
