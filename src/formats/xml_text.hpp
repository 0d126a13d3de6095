#pragma once

#include <string>
#include <string_view>

namespace mizmaze {

/// Text made safe for an element's content or an attribute in double quotes.
std::string escape_xml(std::string_view text);
/// Resolves XML's five named entities.
std::string unescape_xml(std::string_view text);

}  // namespace mizmaze
