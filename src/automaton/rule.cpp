#include "mizmaze/rule.hpp"

#include <optional>
#include <string>
#include <vector>

#include <tuple>
#include <utility>
#include "automaton/life_kernels.hpp"
#include "automaton/rule_definition.hpp"
#include "automaton/rule_notations.hpp"
#include "automaton/rule_table.hpp"
#include "automaton/states/rule_file.hpp"
#include "automaton/states/wireworld.hpp"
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

bool starts_like_counts(std::string_view lower) {
  const std::size_t first = lower.find_first_not_of("bsgc");
  if (first == std::string_view::npos) return lower.size() <= 2;
  return is_digit(lower[first]) || lower[first] == '_' || lower.find('/') != std::string_view::npos;
}

std::optional<Rule> read_plain_notation(std::string_view text) {
  const std::string lower = to_lower(text);
  const bool digit_is_second = lower.size() > 1 && is_digit(lower[1]);
  if (lower.starts_with("map")) return read_map_rule(text.substr(3));
  if ((lower[0] == 'm' && digit_is_second) || lower.starts_with("ms,d"))
    return read_margolus_rule(lower);
  if (lower[0] == 'w' && digit_is_second) return read_wolfram_rule(text.substr(1));
  const bool starts_with_range = is_digit(lower[0]) || (lower[0] == 'r' && digit_is_second);
  if (starts_with_range && lower.find(',') != std::string::npos) return read_larger_rule(text);
  if (starts_like_counts(lower)) return read_counts_rule(text);
  return std::nullopt;
}

/// A rule of two states, and then `suffix`.
std::optional<Rule> read_marked(std::string_view text, std::string_view suffix,
                                Rule (*mark)(const Rule& base)) {
  if (text.size() <= suffix.size() || !to_lower(text).ends_with(suffix)) return std::nullopt;
  const std::string_view before = trim(text.substr(0, text.size() - suffix.size()));
  const std::optional<Rule> base = read_plain_notation(spelled_out(before));
  if (!base) return std::nullopt;
  check_rule(*base);
  if (base->states != 2 || base->definition || base->reach() != 1 || base->has_b0())
    throw bad_input("History and Super follow only a 3x3 rule of two states, without B0");
  return mark({.table = table_of(*base),
               .neighborhood = base->neighborhood == Neighborhood::Circular ? Neighborhood::Moore
                                                                            : base->neighborhood,
               .notation = base->notation});
}

/// Nothing if the text is in none of the notations.
std::optional<Rule> read_any_notation(std::string_view text) {
  const std::string lower = to_lower(text);
  if (lower.find(':') != std::string::npos) {
    throw bad_input("a grid cannot follow the rule here; use --size and --wrap");
  }
  if (lower == "wireworld") return wireworld();
  if (auto turmite = read_turmite_rule(text)) return turmite;
  if (auto marked = read_marked(text, "history", with_history)) return marked;
  if (auto marked = read_marked(text, "super", with_super_states)) return marked;
  return read_plain_notation(text);
}

}  // namespace

unsigned read_states(std::string_view digits) {
  const std::optional<std::uint64_t> states = parse_unsigned(digits);
  if (!states || *states < 2 || *states > Cells::kMostStates) {
    throw bad_input("the number of states must be 2 to {}", Cells::kMostStates);
  }
  return static_cast<unsigned>(*states);
}

std::optional<Rule> built_in_rule(std::string_view text) {
  text = trim(text);
  if (text.empty()) throw bad_input("the rule is empty; write one such as B3/S23");
  try {
    std::optional<Rule> rule = read_any_notation(spelled_out(text));
    if (rule) check_rule(*rule);
    return rule;
  } catch (const Error& error) {
    throw bad_input("rule {}: {}", in_quotes(text), error);
  }
}

Message advice_on_rule_name(std::string_view name) {
  const std::string lower = to_lower(name);
  if (lower == "jvn29" || lower == "nobili32" || lower == "hutton32")
    return own_words("von Neumann's rule and its variants are not supported");
  std::vector<std::string_view> names;
  for (const NamedRule& named : named_rules()) names.push_back(named.name);
  if (const auto nearest = nearest_name(lower, names))
    return compose("did you mean '{}'?", *nearest);
  return own_words("use one such as B3/S23, or a name that mizmaze rules lists");
}

Rule Rule::parse(std::string_view text) {
  if (is_rule_file(text)) return read_rule_file({.name = "the rule", .text = text});
  if (std::optional<Rule> rule = built_in_rule(text)) return *std::move(rule);
  throw bad_input("unknown rule {}; {}", in_quotes(trim(text)), advice_on_rule_name(trim(text)));
}

std::string_view Rule::file_text() const {
  return definition ? std::string_view(definition->file_text) : std::string_view();
}

bool Rule::operator==(const Rule& other) const {
  if (definition || other.definition) {
    return definition && other.definition && definition->name == other.definition->name &&
           file_text() == other.file_text();
  }
  const auto members = [](const Rule& it) {
    return std::tie(it.table, it.states, it.neighborhood, it.notation, it.larger_than_life);
  };
  return members(*this) == members(other);
}

std::string Rule::to_string() const {
  if (definition) return definition->name;
  std::optional<std::string> text = write_larger_rule(*this);
  if (!text && notation == Notation::Counts) text = write_counts_rule(*this);
  if (!text && notation == Notation::Wolfram) text = write_wolfram_rule(*this);
  return text ? *text : write_map_rule(*this);
}

}  // namespace mizmaze
