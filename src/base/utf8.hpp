#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// Text by characters. A byte that is not part of valid UTF-8 counts as a character of its own.

namespace mizmaze {

bool is_utf8(std::string_view text);
/// The text with U+FFFD in place of all that is not UTF-8.
std::string well_formed_utf8(std::string_view text);

/// The bytes of the character that starts `text`.
std::string_view first_character(std::string_view text);
/// Removes the first character from `text`, and returns it.
std::string_view take_character(std::string_view& text);
std::size_t count_characters(std::string_view text);
/// The number in Unicode of what `first_character` gave; empty if that is not UTF-8.
std::optional<char32_t> code_point(std::string_view character);

}  // namespace mizmaze
