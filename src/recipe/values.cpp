#include "recipe/values.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {
namespace {

std::string canonical_flag(const Option& option, std::string_view text) {
  std::string word = to_lower(text);
  if (word == "true" || word == "false") return word;
  throw bad_input("--{} is on or off, and {} is neither true nor false", option.name,
                  in_quotes(text));
}

std::string canonical_integer(const Option& option, std::string_view text) {
  const auto value = parse_integer(text);
  if (value && *value >= option.min && *value <= option.max) return std::to_string(*value);
  throw bad_input("--{} must be a whole number from {} to {}, not {}", option.name, option.min,
                  with_commas(option.max), in_quotes(text));
}

std::string canonical_number(const Option& option, std::string_view text) {
  const bool is_percent = option.placeholder == "PERCENT" && text.ends_with('%');
  const auto value = parse_number(is_percent ? text.substr(0, text.size() - 1) : text);
  if (value && *value >= static_cast<double>(option.min) &&
      *value <= static_cast<double>(option.max)) {
    return number_text(*value);
  }
  throw bad_input("--{} must be a number from {} to {}, not {}", option.name, option.min,
                  with_commas(option.max), in_quotes(text));
}

std::string canonical_choice(const Option& option, std::string_view text) {
  std::string word = to_lower(text);
  if (std::ranges::find(option.choices, word) != option.choices.end()) return word;
  throw bad_input("--{}: unknown value {}; {}", option.name, in_quotes(text),
                  suggest(text, option.choices));
}

std::uint64_t parse_side(const Option& option, std::string_view side, std::string_view whole) {
  if (const auto length = parse_unsigned(side)) return *length;
  if (!side.empty() && std::ranges::all_of(side, is_digit)) {
    throw bad_input("--{}: {} is too large; the limit is {} cells a side", option.name,
                    in_quotes(whole), with_commas(limits::kSide));
  }
  throw bad_input("--{}: {} is not a size; use positive whole numbers, as in 40x30 or 40",
                  option.name, in_quotes(whole));
}

}  // namespace

std::string canonical_value(const Option& option, std::string_view text) {
  switch (option.type) {
    case OptionType::Flag:
      return canonical_flag(option, trim(text));
    case OptionType::Integer:
      return canonical_integer(option, trim(text));
    case OptionType::Number:
      return canonical_number(option, trim(text));
    case OptionType::Size:
      return size_text(parse_size(option, text));
    case OptionType::Choice:
      return canonical_choice(option, trim(text));
    case OptionType::Seed:
      return std::to_string(seed_from_text(text));
    case OptionType::File:
      if (!option.choices.empty()) return canonical_choice(option, trim(text));
      break;
    case OptionType::Text:
      break;
  }
  return std::string(text);
}

Size parse_size(const Option& option, std::string_view text) {
  std::string lower = to_lower(text);
  constexpr std::string_view kTimes = "×";
  if (const std::size_t at = lower.find(kTimes); at != std::string::npos) {
    lower.replace(at, kTimes.size(), 1, 'x');
  }
  const std::size_t cross = lower.find('x');
  const std::string_view sides = lower;
  const std::uint64_t width = parse_side(option, trim(sides.substr(0, cross)), text);
  const std::uint64_t height =
      cross == std::string::npos ? width : parse_side(option, trim(sides.substr(cross + 1)), text);
  return limits::checked_size(width, height, fmt::format("--{}", option.name));
}

std::string size_text(Size size) {
  return fmt::format("{}x{}", size.width, size.height);
}

}  // namespace mizmaze
