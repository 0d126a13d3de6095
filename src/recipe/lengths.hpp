#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/option.hpp"
#include "mizmaze/physical.hpp"

namespace mizmaze {

/// A number with mm, cm, in or pt, in millimeters; empty if it is anything else.
std::optional<double> parse_length(std::string_view text);

/// A whole number with px; empty if it is anything else.
std::optional<std::uint32_t> parse_pixels(std::string_view text);

/// The canonical spelling of a value of a `Length` option.
std::string canonical_length(const Option& option, std::string_view text);

/// A name such as `a4`, or a size such as `8.5x11in` or `200x300mm`.
Paper parse_paper(const Option& option, std::string_view text);

}  // namespace mizmaze
