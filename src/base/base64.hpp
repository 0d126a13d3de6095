#pragma once

#include <string>
#include <string_view>

namespace mizmaze {

/// RFC 4648, padded with `=`.
std::string to_base64(std::string_view bytes);
/// Skips padding and white space, and drops bits that fill no byte. Throws on any other character.
std::string from_base64(std::string_view text);

}  // namespace mizmaze
