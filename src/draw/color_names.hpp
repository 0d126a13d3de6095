#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "mizmaze/message.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

/// Reads `#rgb`, `#rgba`, `#rrggbb`, `#rrggbbaa`, a CSS color name or `transparent`.
std::optional<Color> find_color(std::string_view text);
/// Likewise, but throws an error that names `option`, such as "--ink".
Color parse_color(std::string_view text, const Message& option);

std::vector<std::string_view> color_names();

}  // namespace mizmaze
