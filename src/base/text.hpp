#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Text helpers that, unlike the C library's, do not depend on the locale.

namespace mizmaze {

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

constexpr bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

std::string to_lower(std::string_view text);
std::string_view trim(std::string_view text);
/// Keeps empty parts, so there is always one more part than there are separators.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Decimal only, and the whole text; empty if it is anything else or does not fit.
std::optional<std::uint64_t> parse_unsigned(std::string_view text);
std::optional<std::int64_t> parse_integer(std::string_view text);
/// The double nearest to a decimal of any length, such as `42.5` or `1e-05`. Always finite.
std::optional<double> parse_number(std::string_view text);

/// The shortest plain decimal that `parse_number` reads as this value.
std::string number_text(double value);

/// 1234567 as "1,234,567".
std::string with_commas(std::uint64_t number);
/// A user's text made safe for a terminal: control characters and broken UTF-8 are escaped.
std::string printable(std::string_view text);
/// Likewise, shortened if it is long, and in single quotes.
std::string in_quotes(std::string_view text);
/// "a, b or c".
std::string list_alternatives(std::span<const std::string_view> names);

/// The name that `word` is most likely a misspelling of, if any is close.
std::optional<std::string_view> nearest_name(std::string_view word,
                                             std::span<const std::string_view> names);
/// The end of an error about an unknown name: "did you mean 'x'?", or else "use a, b or c".
std::string suggest(std::string_view word, std::span<const std::string_view> names);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline bool contains_only(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

}  // namespace mizmaze
