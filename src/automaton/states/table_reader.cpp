#include <algorithm>
#include <map>
#include <unordered_map>

#include "automaton/states/rule_file.hpp"
#include "automaton/states/transition_list.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

struct TableNeighborhood {
  std::string_view name;
  Neighborhood kind;
  /// The cell itself, and then its neighbors clockwise.
  std::vector<std::ptrdiff_t> cells;
  /// Besides none and permute.
  std::vector<std::string_view> symmetries;
};

const std::vector<TableNeighborhood>& table_neighborhoods() {
  const auto at = CellRule::offset;
  static const std::vector<TableNeighborhood> all{
      {"vonNeumann",
       Neighborhood::VonNeumann,
       {0, at(0, -1), at(1, 0), at(0, 1), at(-1, 0)},
       {"rotate4", "rotate4reflect", "reflect_horizontal"}},
      {"Moore",
       Neighborhood::Moore,
       {0, at(0, -1), at(1, -1), at(1, 0), at(1, 1), at(0, 1), at(-1, 1), at(-1, 0), at(-1, -1)},
       {"rotate4", "rotate8", "rotate4reflect", "rotate8reflect", "reflect_horizontal"}},
      {"hexagonal",
       Neighborhood::Hexagonal,
       {0, at(0, -1), at(1, 0), at(1, 1), at(0, 1), at(-1, 0), at(-1, -1)},
       {"rotate2", "rotate3", "rotate6", "rotate6reflect"}},
      {"oneDimensional", Neighborhood::VonNeumann, {0, at(-1, 0), at(1, 0)}, {"reflect"}},
  };
  return all;
}

/// The entries of a transition. A list in braces is one.
std::vector<std::string_view> entries_of(std::string_view line) {
  std::vector<std::string_view> entries;
  while (!line.empty()) {
    const std::size_t open = std::min(line.find('{'), line.size());
    for (const std::string_view word : words_in(line.substr(0, open), ",")) entries.push_back(word);
    const std::size_t end = std::min(line.find('}', open), line.size() - 1) + 1;
    if (open < end) entries.push_back(line.substr(open, end - open));
    line.remove_prefix(end);
  }
  return entries;
}

class TableReader {
 public:
  explicit TableReader(const RuleText& file) : file_(file) {}

  Transitions read(const RuleSection& section) && {
    for (const std::string_view line : std::span(section).subspan(1)) {
      if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
        read_setting(line, to_lower(trim(line.substr(0, colon))), trim(line.substr(colon + 1)));
        continue;
      }
      check_has_settings(line);
      if (contains(line, "=")) {
        read_variable(line);
      } else {
        read_transition(line);
      }
    }
    check_has_settings(section.back());
    return {cell_rule_of(list_), list_.states, neighborhood_->kind};
  }

 private:
  using States = std::vector<std::uint8_t>;

  void check_has_settings(std::string_view line) const {
    if (list_.states == 0 || neighborhood_ == nullptr || symmetry_.empty())
      throw file_.error_at(line, "a table starts with n_states:, neighborhood: and symmetries:");
  }

  void read_setting(std::string_view line, std::string_view key, std::string_view value) {
    if (key == "symmetries") return read_symmetry(line, value);
    if (!list_.transitions.empty() || !variables_.empty())
      throw file_.error_at(line, "{} must come before the variables and transitions",
                           in_quotes(key));
    if (key == "n_states") {
      const std::uint64_t states = parse_unsigned(value).value_or(0);
      if (states < 2 || states > Cells::kMostStates)
        throw file_.error_at(line, "n_states must be 2 to {}", Cells::kMostStates);
      list_.states = static_cast<unsigned>(states);
    } else if (key == "neighborhood" && neighborhood_ == nullptr) {
      read_neighborhood(line, value);
    } else {
      throw file_.error_at(line, "expected n_states, neighborhood or symmetries, once each, not {}",
                           in_quotes(key));
    }
  }

  void read_neighborhood(std::string_view line, std::string_view value) {
    std::vector<std::string_view> names;
    for (const TableNeighborhood& known : table_neighborhoods()) {
      if (to_lower(known.name) == to_lower(value)) neighborhood_ = &known;
      names.push_back(known.name);
    }
    if (neighborhood_ == nullptr)
      throw file_.error_at(line, "unknown neighborhood {}; use {}", in_quotes(value),
                           list_alternatives(names));
    list_.cells = neighborhood_->cells;
  }

  void read_symmetry(std::string_view line, std::string_view value) {
    if (neighborhood_ == nullptr)
      throw file_.error_at(line, "neighborhood: must come before symmetries:");
    std::vector<std::string_view> names = neighborhood_->symmetries;
    names.insert(names.end(), {"none", "permute"});
    symmetry_ = to_lower(value);
    if (std::ranges::count(names, symmetry_) == 0) {
      throw file_.error_at(line, "{} has no symmetry {}; use {}", neighborhood_->name,
                           in_quotes(value), list_alternatives(names));
    }
  }

  /// Of a number, a variable, or a list of those in braces.
  States states_of(std::string_view entry) const {
    if (entry.starts_with('{') != entry.ends_with('}'))
      throw file_.error_at(entry, "a brace has no partner");
    States states;
    StateSet seen;
    for (const std::string_view word : words_in(entry, "{,}")) {
      const auto variable = variables_.find(word);
      for (const std::uint8_t state :
           variable != variables_.end() ? variable->second : States{state_of(word)}) {
        if (!seen[state]) states.push_back(state);
        seen[state] = true;
      }
    }
    if (states.empty()) throw file_.error_at(entry, "a list needs at least one state");
    return states;
  }

  std::uint8_t state_of(std::string_view word) const {
    const std::optional<std::uint64_t> state = parse_unsigned(word);
    if (!state)
      throw file_.error_at(word, "{} is neither a state nor a variable from above",
                           in_quotes(word));
    if (*state >= list_.states)
      throw file_.error_at(word, "state {} is beyond the last, which is {}", *state,
                           list_.states - 1);
    return static_cast<std::uint8_t>(*state);
  }

  void read_variable(std::string_view line) {
    const std::size_t equals = line.find('=');
    const std::vector<std::string_view> words = words_in(line.substr(0, equals));
    if (words.size() != 2 || to_lower(words[0]) != "var")
      throw file_.error_at(line, "a variable is written like var a={{0,1}}");
    variables_[words[1]] = states_of(trim(line.substr(equals + 1)));
  }

  std::uint32_t set_of(const States& states) {
    StateSet set;
    for (const std::uint8_t state : states) set[state] = true;
    const auto [entry, is_new] =
        set_numbers_.try_emplace(set, static_cast<std::uint32_t>(list_.sets.size()));
    if (is_new) list_.sets.push_back(set);
    return entry->second;
  }

  void read_transition(std::string_view line) {
    const std::size_t count = list_.cells.size() + 1;
    std::vector<std::string_view> entries = entries_of(line);
    if (entries.size() == 1 && line.size() == count && contains_only(line, "0123456789")) {
      entries.clear();
      for (std::size_t i = 0; i < count; ++i) entries.push_back(line.substr(i, 1));
    }
    if (entries.size() != count) {
      throw file_.error_at(line, "with the neighborhood {}, a transition has {} entries, not {}",
                           neighborhood_->name, count, entries.size());
    }
    if (states_of(entries.back()).size() > 1 && !is_repeated(entries.back(), entries))
      throw file_.error_at(line, "the outcome {} must be a state, or a variable among the inputs",
                           in_quotes(entries.back()));
    spell_out(line, entries);
  }

  bool is_repeated(std::string_view entry, const std::vector<std::string_view>& entries) const {
    return variables_.contains(entry) && std::ranges::count(entries, entry) > 1;
  }

  /// A variable that is repeated has one value throughout. Where symmetries let a line match with
  /// several values, the order of those decides: as in Golly, the first name changes fastest.
  void spell_out(std::string_view line, const std::vector<std::string_view>& entries) {
    std::map<std::string_view, std::uint8_t> bound;
    std::size_t combinations = 1;
    Transition transition{.outcome = states_of(entries.back()).front()};
    for (std::size_t cell = 0; cell < list_.cells.size(); ++cell) {
      const States states = states_of(entries[cell]);
      transition.inputs[cell] = set_of(states);
      if (is_repeated(entries[cell], entries) && bound.emplace(entries[cell], 0).second)
        combinations *= states.size();
      check_has_room(line, combinations);
    }
    for (std::size_t combination = 0; combination < combinations; ++combination) {
      std::size_t digits = combination;
      for (auto& [name, value] : bound) {
        const States& states = variables_.at(name);
        value = states[digits % states.size()];
        digits /= states.size();
      }
      for (std::size_t cell = 0; cell < list_.cells.size(); ++cell) {
        if (bound.contains(entries[cell]))
          transition.inputs[cell] = set_of({bound.at(entries[cell])});
      }
      if (bound.contains(entries.back())) transition.outcome = bound.at(entries.back());
      add_with_symmetries(transition);
      check_has_room(line, 0);
    }
  }

  void add_with_symmetries(Transition transition) {
    const std::span ring = std::span(transition.inputs).subspan(1, list_.cells.size() - 1);
    if (symmetry_ == "permute" || symmetry_ == "reflect") {
      std::ranges::sort(ring);
      for (bool is_new = true; is_new; is_new = std::ranges::next_permutation(ring).found)
        list_.transitions.push_back(transition);
      return;
    }
    constexpr std::string_view kRotate = "rotate";
    const int turns = symmetry_.starts_with(kRotate) ? symmetry_[kRotate.size()] - '0' : 1;
    for (int side = contains(symmetry_, "reflect") ? 2 : 1; side > 0; --side) {
      for (int turn = 0; turn < turns; ++turn) {
        list_.transitions.push_back(transition);
        std::ranges::rotate(ring, ring.begin() + std::ssize(ring) / turns);
      }
      std::ranges::reverse(ring.subspan(1));
    }
  }

  void check_has_room(std::string_view line, std::size_t more) const {
    if (list_.transitions.size() + more <= limits::kRuleTransitions) return;
    throw file_.error_at(
        line, "variables and symmetries expand the table past the limit of {} transitions",
        with_commas(limits::kRuleTransitions));
  }

  const RuleText& file_;
  const TableNeighborhood* neighborhood_ = nullptr;
  std::string symmetry_;
  std::map<std::string_view, States> variables_;
  std::unordered_map<StateSet, std::uint32_t> set_numbers_;
  TransitionList list_;
};

}  // namespace

Transitions read_rule_table(const RuleText& file, const RuleSection& section) {
  return TableReader(file).read(section);
}

}  // namespace mizmaze
