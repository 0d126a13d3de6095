#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "automaton/rule_table.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"
#include "mizmaze/automaton.hpp"

namespace mizmaze {
namespace {

constexpr auto kNamedRules = std::to_array<NamedRule>({
    {"life", "B3/S23", ""},
    {"conway", "B3/S23", ""},
    {"highlife", "B36/S23", ""},
    {"2x2", "B36/S125", ""},
    {"34-life", "B34/S34", ""},
    {"amoeba", "B357/S1358", ""},
    {"anneal", "B4678/S35678", ""},
    {"assimilation", "B345/S4567", ""},
    {"coagulations", "B378/S235678", ""},
    {"coral", "B3/S45678", ""},
    {"day-and-night", "B3678/S34678", ""},
    {"diamoeba", "B35678/S5678", ""},
    {"drylife", "B37/S23", ""},
    {"gnarl", "B1/S1", ""},
    {"life-without-death", "B3/S012345678", ""},
    {"long-life", "B345/S5", ""},
    {"maze", "B3/S12345", ""},
    {"mazectric", "B3/S1234", ""},
    {"morley", "B368/S245", ""},
    {"pedestrian-life", "B38/S23", ""},
    {"replicator", "B1357/S1357", ""},
    {"seeds", "B2/S", ""},
    {"serviettes", "B234/S", ""},
    {"stains", "B3678/S235678", ""},
    {"vote", "B5678/S45678", ""},
    {"walled-cities", "B45678/S2345", ""},
    {"banners", "2367/3457/5", ""},
    {"bloomerang", "234/34678/24", ""},
    {"brians-brain", "/2/3", ""},
    {"caterpillars", "124567/378/4", ""},
    {"fireworks", "2/13/21", ""},
    {"frogs", "12/34/3", ""},
    {"lava", "12345/45678/8", ""},
    {"lines", "012345/458/3", ""},
    {"star-wars", "345/2/4", ""},
    {"sticks", "3456/2/6", ""},
    {"swirl", "23/34/8", ""},
    {"transers", "345/26/5", ""},
    {"xtasy", "1456/2356/16", ""},
});

bool contains(std::string_view letters, char letter) {
  return letters.find(letter) != std::string_view::npos;
}

/// Makes "day & night" and "day-and-night" the same.
std::string without_punctuation(std::string_view name) {
  std::string letters;
  for (const char c : name) {
    if (c == '&') {
      letters += "and";
    } else if (!contains(" -_'", c)) {
      letters += c;
    }
  }
  return letters;
}

std::string counts_to_digits(unsigned counts) {
  std::string digits;
  for (unsigned count = 0; count <= 8; ++count) {
    if (((counts >> count) & 1) != 0) digits += static_cast<char>('0' + count);
  }
  return digits;
}

class RuleParser {
 public:
  explicit RuleParser(std::string_view text) : text_(trim(text)), lower_(to_lower(text_)) {}

  Rule parse() const {
    if (lower_.empty()) throw bad_input("the rule is empty; write one such as B3/S23");
    const std::string name = without_punctuation(lower_);
    for (const NamedRule& named : kNamedRules) {
      if (without_punctuation(named.name) == name) return RuleParser(named.spelling).read_fields();
    }
    refuse_other_notations();
    if (!starts_like_fields()) throw unknown_name();
    return read_fields();
  }

 private:
  /// A list of digits, and the letter before it: 'b', 's', 'g' for the states, or none.
  struct Field {
    char tag = 0;
    std::string digits;
  };

  Error malformed(std::string_view problem) const {
    return bad_input("rule {}: {}", in_quotes(text_), problem);
  }

  Error unsupported(std::string_view family) const {
    return malformed(fmt::format(
        "{} rules are not supported; use a Life-like or Generations rule, such as B3/S23", family));
  }

  Error unknown_name() const {
    std::vector<std::string_view> names;
    names.reserve(kNamedRules.size());
    for (const NamedRule& named : kNamedRules) names.push_back(named.name);
    if (const auto nearest = nearest_name(lower_, names)) {
      return bad_input("unknown rule {} (rule tables are not supported); did you mean '{}'?",
                       in_quotes(text_), *nearest);
    }
    return bad_input(
        "unknown rule {} (rule tables are not supported); use a rule such as B3/S23 or "
        "345/2/4, or a name such as life, highlife or brians-brain",
        in_quotes(text_));
  }

  void refuse_other_notations() const {
    constexpr std::size_t kShortestMap = 9;
    const std::string_view rest = std::string_view(lower_).substr(1);
    if (lower_.starts_with("map") && lower_.size() >= kShortestMap) throw unsupported("MAP");
    const bool starts_with_range =
        is_digit(lower_[0]) || (lower_[0] == 'r' && !rest.empty() && is_digit(rest[0]));
    if (starts_with_range && std::ranges::count(lower_, ',') >= 3) {
      throw unsupported("Larger than Life");
    }
    if (lower_[0] == 'w' && parse_unsigned(rest)) {
      throw malformed(fmt::format("this rule is one-dimensional; use elementary --rule {}", rest));
    }
    if (contains(lower_, ':')) {
      throw malformed("a grid cannot follow the rule here; use --size and --wrap");
    }
  }

  bool starts_like_fields() const {
    const std::size_t first = lower_.find_first_not_of("bsgc");
    if (first == std::string::npos) return lower_.size() <= 2;
    return is_digit(lower_[first]) || contains(lower_, '/');
  }

  /// `previous` is the character before the one that fits no field.
  Error unexpected(std::size_t at, char previous) const {
    const char letter = lower_[at];
    const bool ends_field = at + 1 == lower_.size() || lower_[at + 1] == '/';
    if (ends_field && letter == 'v') return unsupported("von Neumann");
    if (ends_field && letter == 'h') return unsupported("hexagonal");
    if (is_digit(previous) && contains("-aceijknqrtwyz", letter)) return unsupported("isotropic");
    return malformed(fmt::format("{} does not belong in it; write it like B3/S23 or 345/2/4",
                                 in_quotes(text_.substr(at, 1))));
  }

  std::vector<Field> split_fields() const {
    std::vector<Field> fields(1);
    char previous = '/';
    for (std::size_t at = 0; at < lower_.size(); ++at) {
      const char c = lower_[at];
      if (is_space(c)) continue;
      // After a digit, 'c' is one of Hensel's letters.
      const char tag = c == 'c' && !is_digit(previous) ? 'g' : c;
      if (is_digit(c)) {
        fields.back().digits += c;
      } else if (c == '/' || c == '_') {
        fields.emplace_back();
      } else if (contains("bsg", tag)) {
        if (fields.back().tag != 0 || !fields.back().digits.empty()) fields.emplace_back();
        fields.back().tag = tag;
      } else {
        throw unexpected(at, previous);
      }
      previous = c;
    }
    return fields;
  }

  /// Gives each bare field the first of S, B and G that no other has.
  void tag_fields(std::vector<Field>& fields) const {
    if (fields.size() > 3) throw malformed("it has more parts than birth, survival and states");
    if (fields.size() == 1 && !contains("bs", fields[0].tag)) {
      throw malformed("it needs birth and survival counts, as in B3/S23");
    }
    std::string unused = "sbg";
    for (const Field& field : fields) {
      if (field.tag != 0 && std::erase(unused, field.tag) == 0) {
        throw malformed("birth, survival and states may each be given only once");
      }
    }
    for (Field& field : fields) {
      if (field.tag != 0) continue;
      field.tag = unused.front();
      unused.erase(0, 1);
    }
  }

  std::uint16_t read_counts(std::string_view digits) const {
    if (contains(digits, '9')) throw malformed("a cell has at most 8 neighbors, not 9");
    unsigned counts = 0;
    for (const char digit : digits) counts |= 1U << (digit - '0');
    return static_cast<std::uint16_t>(counts);
  }

  unsigned read_states(std::string_view digits) const {
    const std::optional<std::uint64_t> states = parse_unsigned(digits);
    if (!states || *states < 2 || *states > Cells::kMaxStates) {
      throw malformed(fmt::format("the number of states must be 2 to {}", Cells::kMaxStates));
    }
    return static_cast<unsigned>(*states);
  }

  Rule read_fields() const {
    std::vector<Field> fields = split_fields();
    tag_fields(fields);
    Rule rule;
    NeighborCounts counts;
    for (const Field& field : fields) {
      if (field.tag == 'b') counts.birth = read_counts(field.digits);
      if (field.tag == 's') counts.survival = read_counts(field.digits);
      if (field.tag == 'g') rule.states = read_states(field.digits);
    }
    rule.table = Rule::totalistic(counts.birth, counts.survival);
    return rule;
  }

  std::string_view text_;
  std::string lower_;
};

}  // namespace

std::span<const NamedRule> named_rules() {
  return kNamedRules;
}

Rule Rule::parse(std::string_view text) {
  return RuleParser(text).parse();
}

std::string Rule::to_string() const {
  const auto [birth, survival] = as_totalistic(table, neighborhood).value();
  const std::string born = counts_to_digits(birth);
  const std::string survives = counts_to_digits(survival);
  if (states == 2) return fmt::format("B{}/S{}", born, survives);
  return fmt::format("{}/{}/{}", survives, born, states);
}

}  // namespace mizmaze
