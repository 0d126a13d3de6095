#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <string>
#include <vector>

#include "automaton/rule_notations.hpp"
#include "automaton/rule_table.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

bool has_letter(std::string_view letters, char letter) {
  return letters.find(letter) != std::string_view::npos;
}

/// Hensel gives a letter to each way to arrange some neighbors, up to rotation and reflection.
struct Arrangement {
  char letter;
  /// One example. In octal, each digit is a row of the block.
  unsigned block;
};

/// For one to four neighbors. More take the letter of the arrangement of their gaps.
// clang-format off
constexpr auto kArrangements = std::to_array<Arrangement>({
    {'c', 0001}, {'e', 0002},
    {'a', 0003}, {'c', 0005}, {'e', 0012}, {'i', 0050}, {'k', 0041}, {'n', 0104},
    {'a', 0013}, {'c', 0105}, {'e', 0052}, {'i', 0007}, {'j', 0016}, {'k', 0142}, {'n', 0015},
    {'q', 0106}, {'r', 0051}, {'y', 0141},
    {'a', 0017}, {'c', 0505}, {'e', 0252}, {'i', 0055}, {'j', 0152}, {'k', 0143}, {'n', 0107},
    {'q', 0146}, {'r', 0053}, {'t', 0151}, {'w', 0116}, {'y', 0145}, {'z', 0154},
});
// clang-format on
constexpr std::string_view kLetters = "aceijknqrtwyz";

/// The letter of each block with a dead middle; 0 for no neighbors and for eight.
constexpr std::array<char, kBlocks> kLetterOf = [] {
  std::array<char, kBlocks> letters{};
  for (auto [letter, block] : kArrangements) {
    // Two reflections in turn visit all eight symmetries.
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
      letters[block] = letter;
      if (std::popcount(block) < 4) letters[block ^ neighbor_cells(Neighborhood::Moore)] = letter;
      block = symmetry % 2 == 0 ? transposed(block) : upside_down(block);
    }
  }
  return letters;
}();

/// The letters, in order, of the blocks with `count` neighbors that pass a test.
template <typename Test>
std::string letters_where(int count, const Test& test) {
  std::string letters;
  for (const char letter : kLetters) {
    for (unsigned block = 0; block < kBlocks; ++block) {
      if (kLetterOf[block] != letter || std::popcount(block) != count) continue;
      if (test(block)) letters += letter;
      break;
    }
  }
  return letters;
}

/// One count and its letters: `3`, `3ai` or `3-ai`.
struct Term {
  int count;
  bool is_negated;
  std::string_view letters;

  bool matches(unsigned neighbors) const {
    if (std::popcount(neighbors) != count) return false;
    return letters.empty() || has_letter(letters, kLetterOf[neighbors]) != is_negated;
  }
};

void check_term(const Term& term, Neighborhood neighborhood) {
  const int most = std::popcount(neighbor_cells(neighborhood));
  if (term.count > most) {
    throw bad_input("a cell has at most {} neighbors, not {}", most, term.count);
  }
  if (term.letters.empty()) return;
  if (neighborhood != Neighborhood::Moore) {
    throw bad_input("letters after a count are supported only without V and H");
  }
  const std::string known = letters_where(term.count, [](unsigned) { return true; });
  if (const std::size_t at = term.letters.find_first_not_of(known); at != std::string::npos) {
    throw bad_input("{} does not belong after {}, which takes {}",
                    in_quotes(term.letters.substr(at, 1)), term.count,
                    known.empty() ? "no letters" : "the letters " + known);
  }
}

/// Sets the births if `middle` is 0, or the survivals if it is `kMiddleCell`.
void read_terms(std::string_view text, unsigned middle, Rule& rule) {
  std::vector<Term> terms;
  while (!text.empty()) {
    const std::string_view whole = text.substr(0, text.find_first_of("0123456789", 1));
    text.remove_prefix(whole.size());
    const bool is_negated = whole.substr(1).starts_with('-');
    const Term term{whole[0] - '0', is_negated, whole.substr(is_negated ? 2 : 1)};
    check_term(term, rule.neighborhood);
    for (const Term& earlier : terms) {
      if (earlier.count == term.count && (earlier.is_negated || is_negated)) {
        throw bad_input("the count {} is given twice, once with a minus", term.count);
      }
    }
    terms.push_back(term);
  }
  for (unsigned block = 0; block < kBlocks; ++block) {
    if ((block & kMiddleCell) != middle) continue;
    const unsigned neighbors = block & neighbor_cells(rule.neighborhood);
    rule.table[block] =
        std::ranges::any_of(terms, [&](const Term& term) { return term.matches(neighbors); });
  }
}

/// Right only if the table has the symmetry that the notation assumes.
std::string write_terms(const Rule& rule, unsigned middle) {
  const unsigned neighbors = neighbor_cells(rule.neighborhood);
  const auto lives = [&](unsigned block) { return rule.table[block | middle]; };
  std::string text;
  for (int count = 0; count <= std::popcount(neighbors); ++count) {
    bool occurs = false;
    for (unsigned block = 0; block < kBlocks; ++block) {
      occurs |= (block & ~neighbors) == 0 && std::popcount(block) == count && lives(block);
    }
    if (!occurs) continue;
    text += static_cast<char>('0' + count);
    if (rule.neighborhood != Neighborhood::Moore) continue;
    const std::string with = letters_where(count, lives);
    const std::string without = letters_where(count, [&](unsigned block) { return !lives(block); });
    if (!without.empty()) text += without.size() + 1 < with.size() ? '-' + without : with;
  }
  return text;
}

/// A part of the rule, and the letter before it: 'b', 's', 'g' for the states, or none.
struct RuleField {
  char tag = 0;
  std::string body;
};

struct Fields {
  std::vector<RuleField> list{1};
  Neighborhood neighborhood = Neighborhood::Moore;
};

Fields split_fields(std::string_view text) {
  Fields fields;
  const std::string lower = to_lower(text);
  for (std::size_t at = 0; at < lower.size(); ++at) {
    const char c = lower[at];
    if (is_space(c)) continue;
    RuleField& last = fields.list.back();
    const bool ends_field = at + 1 == lower.size() || lower[at + 1] == '/';
    if (is_digit(c) || (!last.body.empty() && (c == '-' || has_letter(kLetters, c)))) {
      last.body += c;
    } else if (c == '/' || c == '_') {
      fields.list.emplace_back();
    } else if (has_letter("bsgc", c)) {
      if (last.tag != 0 || !last.body.empty()) fields.list.emplace_back();
      fields.list.back().tag = c == 'c' ? 'g' : c;
    } else if (has_letter("vh", c) && ends_field && fields.neighborhood == Neighborhood::Moore) {
      fields.neighborhood = c == 'v' ? Neighborhood::VonNeumann : Neighborhood::Hexagonal;
    } else if (has_letter("omp", c) && !last.body.empty() && lower.ends_with('h')) {
      throw bad_input("hexagonal isotropic rules are not supported; write it as a MAP rule");
    } else {
      throw bad_input("{} does not belong in it; write it like B3/S23 or 345/2/4",
                      in_quotes(text.substr(at, 1)));
    }
  }
  return fields;
}

/// Gives each bare field the first of S, B and G that no other has.
void tag_fields(std::span<RuleField> fields) {
  if (fields.size() > 3) throw bad_input("it has more parts than birth, survival and states");
  if (fields.size() == 1 && !has_letter("bs", fields[0].tag)) {
    throw bad_input("it needs birth and survival counts, as in B3/S23");
  }
  std::string unused = "sbg";
  for (const RuleField& field : fields) {
    if (field.tag != 0 && std::erase(unused, field.tag) == 0) {
      throw bad_input("birth, survival and states may each be given only once");
    }
  }
  for (RuleField& field : fields) {
    if (field.tag != 0) continue;
    field.tag = unused.front();
    unused.erase(0, 1);
  }
}

}  // namespace

Rule read_counts_rule(std::string_view text) {
  Fields fields = split_fields(text);
  tag_fields(fields.list);
  Rule rule{.table = {}, .neighborhood = fields.neighborhood};
  for (const RuleField& field : fields.list) {
    if (field.tag == 'b') read_terms(field.body, 0, rule);
    if (field.tag == 's') read_terms(field.body, kMiddleCell, rule);
    if (field.tag == 'g') rule.states = read_states(field.body);
  }
  return rule;
}

std::optional<std::string> write_counts_rule(const Rule& rule) {
  const std::string born = write_terms(rule, 0);
  const std::string survives = write_terms(rule, kMiddleCell);
  std::string_view suffix;
  if (rule.neighborhood == Neighborhood::VonNeumann) suffix = "V";
  if (rule.neighborhood == Neighborhood::Hexagonal) suffix = "H";
  std::string two_states = fmt::format("B{}/S{}{}", born, survives, suffix);
  if (read_counts_rule(two_states).table != rule.table) return std::nullopt;
  if (rule.states == 2) return two_states;
  return fmt::format("{}/{}/{}{}", survives, born, rule.states, suffix);
}

}  // namespace mizmaze
