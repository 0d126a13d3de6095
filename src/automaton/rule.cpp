#include "mizmaze/rule.hpp"

#include <optional>
#include <string>
#include <vector>

#include "automaton/life_kernels.hpp"
#include "automaton/rule_notations.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"
#include "mizmaze/cells.hpp"

namespace mizmaze {
namespace {

/// Makes "day & night" and "day-and-night" the same.
std::string without_punctuation(std::string_view name) {
  std::string letters;
  for (const char c : name) {
    if (c == '&') {
      letters += "and";
    } else if (std::string_view(" -_'").find(c) == std::string_view::npos) {
      letters += c;
    }
  }
  return letters;
}

/// The spelling that a name stands for, or else the text itself.
std::string_view spelled_out(std::string_view text) {
  const std::string name = without_punctuation(to_lower(text));
  for (const NamedRule& named : named_rules()) {
    if (without_punctuation(named.name) == name) return named.spelling;
  }
  return text;
}

Error unknown_name(std::string_view text) {
  std::vector<std::string_view> names;
  for (const NamedRule& named : named_rules()) names.push_back(named.name);
  const auto nearest = nearest_name(to_lower(text), names);
  return bad_input("unknown rule {} (rule tables are not supported); {}", in_quotes(text),
                   nearest ? compose("did you mean '{}'?", *nearest)
                           : "use one such as B3/S23, or a name that mizmaze rules lists");
}

bool starts_like_counts(std::string_view lower) {
  const std::size_t first = lower.find_first_not_of("bsgc");
  if (first == std::string_view::npos) return lower.size() <= 2;
  return is_digit(lower[first]) || lower[first] == '_' || lower.find('/') != std::string_view::npos;
}

/// Nothing if the text is in none of the notations.
std::optional<Rule> read_any_notation(std::string_view text) {
  const std::string lower = to_lower(text);
  if (lower.find(':') != std::string::npos) {
    throw bad_input("a grid cannot follow the rule here; use --size and --wrap");
  }
  const bool digit_is_second = lower.size() > 1 && is_digit(lower[1]);
  if (lower.starts_with("map")) return read_map_rule(text.substr(3));
  if (lower[0] == 'w' && digit_is_second) return read_wolfram_rule(text.substr(1));
  const bool starts_with_range = is_digit(lower[0]) || (lower[0] == 'r' && digit_is_second);
  if (starts_with_range && lower.find(',') != std::string::npos) return read_larger_rule(text);
  if (starts_like_counts(lower)) return read_counts_rule(text);
  return std::nullopt;
}

}  // namespace

unsigned read_states(std::string_view digits) {
  const std::optional<std::uint64_t> states = parse_unsigned(digits);
  if (!states || *states < 2 || *states > Cells::kMostStates) {
    throw bad_input("the number of states must be 2 to {}", Cells::kMostStates);
  }
  return static_cast<unsigned>(*states);
}

Rule Rule::parse(std::string_view text) {
  text = trim(text);
  if (text.empty()) throw bad_input("the rule is empty; write one such as B3/S23");
  try {
    if (const std::optional<Rule> rule = read_any_notation(spelled_out(text))) {
      check_rule(*rule);
      return *rule;
    }
  } catch (const Error& error) {
    throw bad_input("rule {}: {}", in_quotes(text), error);
  }
  throw unknown_name(text);
}

std::string Rule::to_string() const {
  std::optional<std::string> text = write_larger_rule(*this);
  if (!text && notation == Notation::Counts) text = write_counts_rule(*this);
  if (!text && notation == Notation::Wolfram) text = write_wolfram_rule(*this);
  return text ? *text : write_map_rule(*this);
}

}  // namespace mizmaze
