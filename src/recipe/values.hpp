#pragma once

#include <string>
#include <string_view>

#include "base/option.hpp"
#include "mizmaze/geometry.hpp"

namespace mizmaze {

/// Checks a value against its option, and returns its canonical spelling.
std::string canonical_value(const Option& option, std::string_view text);

struct Extent {
  Size size;
  std::uint32_t depth = 1;
};

/// `WxH`, or `N` for a square; also `WxHxD` if the option's `max` is 3.
Extent parse_extent(const Option& option, std::string_view text);
std::string size_text(Size size, std::uint32_t depth = 1);

}  // namespace mizmaze
