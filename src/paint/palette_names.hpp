#pragma once

#include <string_view>
#include <vector>

namespace mizmaze {

/// The built-in palettes.
std::vector<std::string_view> palette_names();

}  // namespace mizmaze
