#pragma once

#include <string>
#include <string_view>

// Single values of JSON, for files that do without the library's long header.

namespace mizmaze {

/// Escaped and in quotes. Bytes that are not UTF-8 become the replacement character.
std::string json_string(std::string_view text);

}  // namespace mizmaze
