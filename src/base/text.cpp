#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <numeric>

namespace mizmaze {
namespace {

template <typename Integer>
std::optional<Integer> parse_decimal(std::string_view text) {
  Integer value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

std::optional<std::int64_t> parse_exponent(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  return parse_decimal<std::int64_t>(text);
}

/// The length of the printable UTF-8 character that starts the text, or 0.
std::size_t printable_length(std::string_view text) {
  const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(text[i]); };
  if (byte(0) < 0x80) return byte(0) >= 0x20 && byte(0) != 0x7f ? 1 : 0;
  if (byte(0) < 0xc2 || byte(0) > 0xf4) return 0;
  const std::size_t length = 2 + (byte(0) >= 0xe0 ? 1 : 0) + (byte(0) >= 0xf0 ? 1 : 0);
  if (text.size() < length) return 0;
  for (std::size_t i = 1; i < length; ++i) {
    if ((byte(i) & 0xc0) != 0x80) return 0;
  }
  const bool is_c1_control = byte(0) == 0xc2 && byte(1) < 0xa0;
  return is_c1_control ? 0 : length;
}

/// Levenshtein's distance, with a swap of neighboring letters as one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replace = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      cost[i][j] = std::min({replace, cost[i - 1][j] + 1, cost[i][j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos;
       end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::optional<std::uint64_t> parse_unsigned(std::string_view text) {
  return parse_decimal<std::uint64_t>(text);
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  return parse_decimal<std::int64_t>(text);
}

std::optional<double> parse_number(std::string_view text) {
  // Up to here the digits and their power of ten are exact doubles, so one division rounds right.
  constexpr std::int64_t kExactDigits = 15;
  constexpr std::int64_t kLargestExponent = 400;
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  const std::size_t mark = std::min(text.find_first_of("eE"), text.size());
  const auto exponent = mark == text.size() ? 0 : parse_exponent(text.substr(mark + 1));
  const std::size_t point = std::min(text.find('.'), mark);
  const std::string_view fraction = text.substr(0, mark).substr(std::min(point + 1, mark));
  std::string digits = std::string(text.substr(0, point)).append(fraction);
  if (digits.empty() || !std::ranges::all_of(digits, is_digit) || !exponent ||
      *exponent > kLargestExponent || *exponent < -kLargestExponent)
    return std::nullopt;

  digits.erase(0, digits.find_first_not_of('0'));
  if (digits.empty()) return 0;
  const std::int64_t whole_digits = std::ssize(digits) - std::ssize(fraction) + *exponent;
  if (whole_digits > kExactDigits) return std::nullopt;
  const std::int64_t decimals = kExactDigits - std::max<std::int64_t>(whole_digits, 0);
  if (whole_digits + decimals < 0) return 0;
  digits.resize(static_cast<std::size_t>(whole_digits + decimals + 1), '0');
  const std::uint64_t rounded = (parse_unsigned(digits).value() + 5) / 10;
  double scale = 1;
  for (std::int64_t i = 0; i < decimals; ++i) scale *= 10;
  const double magnitude = static_cast<double>(rounded) / scale;
  return negative ? 0 - magnitude : magnitude;
}

std::string number_text(double value) {
  constexpr int kMostDecimals = 15;
  std::string text;
  for (int decimals = 0; decimals <= kMostDecimals && parse_number(text) != value; ++decimals) {
    text = fmt::format("{:.{}f}", value, decimals);
  }
  return text;
}

std::string with_commas(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t at = text.size(); at > 3; at -= 3) text.insert(at - 3, 1, ',');
  return text;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    if (length == 0) safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
    safe += text.substr(0, length);
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return safe;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  return fmt::format("'{}{}'", printable(text.substr(0, kLongest)),
                     text.size() > kLongest ? "..." : "");
}

std::string list_alternatives(std::span<const std::string_view> names) {
  std::string list;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i > 0) list += i + 1 == names.size() ? " or " : ", ";
    list += names[i];
  }
  return list;
}

std::optional<std::string_view> nearest_name(std::string_view word,
                                             std::span<const std::string_view> names) {
  constexpr std::size_t kLongestName = 40;
  const std::string lower = to_lower(word.substr(0, kLongestName));
  std::optional<std::string_view> nearest;
  std::size_t distance_to_beat = (lower.size() + 4) / 5 + 1;
  for (const std::string_view name : names) {
    const bool is_abbreviation = lower.size() >= 3 && name.starts_with(lower);
    const std::size_t distance = is_abbreviation ? 1 : edit_distance(lower, name);
    if (distance < distance_to_beat && 2 * distance <= std::max(lower.size(), name.size())) {
      nearest = name;
      distance_to_beat = distance;
    }
  }
  return nearest;
}

std::string suggest(std::string_view word, std::span<const std::string_view> names) {
  if (const auto nearest = nearest_name(word, names)) {
    return fmt::format("did you mean '{}'?", *nearest);
  }
  return "use " + list_alternatives(names);
}

}  // namespace mizmaze
