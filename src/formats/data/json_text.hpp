#pragma once

#include <optional>
#include <string>
#include <string_view>

// Single values of JSON, for files that do without the library's long header.

namespace mizmaze {

/// The text as JSON holds it: bytes that are not UTF-8 become the replacement character.
std::string well_formed_utf8(std::string_view text);

/// Likewise, escaped and in quotes.
std::string json_string(std::string_view text);

/// A number of any length, as other programs write them.
std::optional<double> parse_long_number(std::string_view text);

}  // namespace mizmaze
