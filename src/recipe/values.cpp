#include "recipe/values.hpp"

#include <algorithm>
#include <tuple>

#include "base/big_numbers.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "draw/color_names.hpp"
#include "mizmaze/seed.hpp"
#include "recipe/lengths.hpp"

namespace mizmaze {
namespace {

std::string canonical_flag(const Option& option, std::string_view text) {
  std::string word = to_lower(text);
  if (word == "true" || word == "false") return word;
  throw bad_input("--{} is on or off, and {} is neither true nor false", option.name,
                  in_quotes(text));
}

std::string canonical_integer(const Option& option, std::string_view text) {
  const std::optional<BigInt> value = parse_big(text);
  if (value && *value >= option.min && (option.has_no_top || *value <= option.max))
    return value->to_string();
  if (option.has_no_top) {
    throw bad_input(
        "--{} must be a whole number from {} to below 2^{}, such as 500, 1e9 or 2^40, not {}",
        option.name, option.min, limits::kBigDigits, in_quotes(text));
  }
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

bool names_a_color(std::string_view text) {
  try {
    std::ignore = parse_color(text, "");
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::string canonical_choice(const Option& option, std::string_view text) {
  const std::string word = to_lower(text);
  const auto is_meant = [&](std::string_view choice) {
    return std::ranges::equal(choice, word, [](char a, char b) {
      return a == b || (a == '_' && b == '-') || (a == '-' && b == '_');
    });
  };
  if (const auto choice = std::ranges::find_if(option.choices, is_meant);
      choice != option.choices.end())
    return std::string(*choice);
  if (option.name.ends_with("color") && names_a_color(text)) {
    throw bad_input(
        "--{} picks what the colors show: {}\nfor a plain color, use --ink {} or --background {}",
        option.name, list_alternatives(option.choices), printable(text), printable(text));
  }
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
    case OptionType::Size: {
      const Extent extent = parse_extent(option, text);
      return size_text(extent.size, extent.depth);
    }
    case OptionType::Choice:
      return canonical_choice(option, trim(text));
    case OptionType::Seed:
      return std::to_string(seed_from_text(text));
    case OptionType::File:
      if (!option.choices.empty()) return canonical_choice(option, trim(text));
      break;
    case OptionType::Length:
      return canonical_length(option, text);
    case OptionType::Text:
      break;
  }
  return std::string(text);
}

Extent parse_extent(const Option& option, std::string_view text) {
  std::string lower = to_lower(text);
  constexpr std::string_view kTimes = "×";
  for (std::size_t at = lower.find(kTimes); at != std::string::npos; at = lower.find(kTimes)) {
    lower.replace(at, kTimes.size(), 1, 'x');
  }
  std::vector<std::uint64_t> sides;
  for (const std::string_view side : split(lower, 'x'))
    sides.push_back(parse_side(option, trim(side), text));
  const std::int64_t most = option.takes_depth ? 3 : 2;
  if (std::ssize(sides) > most) {
    throw bad_input("--{}: {} has too many numbers; use {}", option.name, in_quotes(text),
                    option.placeholder);
  }
  const std::uint64_t depth = sides.size() == 3 ? sides[2] : 1;
  if (depth == 0 || depth > limits::kSide) {
    throw bad_input("--{}: the third number must be from 1 to {}", option.name,
                    with_commas(limits::kSide));
  }
  const Size size = limits::checked_size(sides[0], sides[sides.size() == 1 ? 0 : 1],
                                         compose("--{}", option.name));
  return {size, static_cast<std::uint32_t>(depth)};
}

std::string size_text(Size size, std::uint32_t depth) {
  if (depth > 1) return fmt::format("{}x{}x{}", size.width, size.height, depth);
  return fmt::format("{}x{}", size.width, size.height);
}

}  // namespace mizmaze
