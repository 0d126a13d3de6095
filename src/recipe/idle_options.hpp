#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "mizmaze/context.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

/// Remarks on each option that changes none of the outputs. `options` are names and values as the
/// user gave them, and `formats` the outputs' names, with `ansi` for a terminal.
void remark_on_idle_options(std::span<const std::pair<std::string, std::string>> options,
                            std::span<const std::string_view> formats, const Style& style,
                            bool is_maze, const Context& context);

}  // namespace mizmaze
