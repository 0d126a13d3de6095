#pragma once

#include <string_view>

#include "mizmaze/output.hpp"

namespace mizmaze {

/// The format that a path's extension names; null if it names none.
const Format* find_format_of(std::string_view path);
/// Likewise, but throws.
const Format& format_of(std::string_view path);

}  // namespace mizmaze
