#pragma once

#include <string>
#include <string_view>

#include "mizmaze/option.hpp"
#include "mizmaze/surface.hpp"

namespace mizmaze {

/// Checks a value against its option, and returns its canonical spelling.
std::string canonical_value(const Option& option, std::string_view text);

/// `WxH`, or `N` for a square.
Size parse_size(const Option& option, std::string_view text);
std::string size_text(Size size);

}  // namespace mizmaze
