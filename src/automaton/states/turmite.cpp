// Ants that repaint the square under them, turn, and step on. Ants that meet on a square vanish.
//
// As in Golly, the lowest states are the colors of empty squares. Then come the ants, by the color
// under them, their own state, and their heading from north clockwise. An absolute turmite moves by
// the compass, and has no heading.

#include <algorithm>
#include <vector>

#include "automaton/rule_notations.hpp"
#include "automaton/states/cell_rule.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"
#include "mizmaze/cells.hpp"

namespace mizmaze {
namespace {

constexpr unsigned kHeadings = 4;
constexpr std::string_view kTurmiteDigits = "0123456789abcdef";

struct AntMove {
  unsigned color;
  /// A bit for each way that it goes, in quarter turns to the right; with more than one it splits.
  unsigned ways;
  unsigned state;
};

struct Turmite {
  /// By the ant's state, and then by the color under it.
  std::vector<AntMove> moves;
  unsigned colors = 0;
  /// 1 for an absolute turmite.
  unsigned headings = kHeadings;

  unsigned ant_states() const { return static_cast<unsigned>(moves.size()) / colors; }
  unsigned ants_a_color() const { return ant_states() * headings; }
  unsigned cell_states() const { return colors * (1 + ants_a_color()); }
};

class TurmiteRule {
 public:
  explicit TurmiteRule(const Turmite& turmite) : squares_(turmite.cell_states()) {
    const auto with_ant = [&](unsigned color) {
      return static_cast<std::uint8_t>(turmite.colors + color * turmite.ants_a_color());
    };
    for (unsigned state = 0; state < squares_.size(); ++state) {
      Square& square = squares_[state];
      if (state < turmite.colors) {
        square = {static_cast<std::uint8_t>(state), with_ant(state)};
        continue;
      }
      const unsigned ant = (state - turmite.colors) % turmite.ants_a_color();
      const unsigned color = (state - turmite.colors) / turmite.ants_a_color();
      const AntMove move = turmite.moves[ant / turmite.headings * turmite.colors + color];
      square = {static_cast<std::uint8_t>(move.color), with_ant(move.color)};
      for (unsigned turn = 0; turn < kHeadings; ++turn) {
        if (((move.ways >> turn) & 1) == 0) continue;
        const unsigned way = (ant % turmite.headings + turn) % kHeadings;
        square.sends[way] =
            static_cast<std::uint8_t>(move.state * turmite.headings + way % turmite.headings);
      }
    }
  }

  std::uint8_t next_state(const std::uint8_t* cell) const {
    constexpr std::array kAhead{CellRule::offset(0, -1), CellRule::offset(1, 0),
                                CellRule::offset(0, 1), CellRule::offset(-1, 0)};
    unsigned arrivals = 0;
    unsigned ant = 0;
    for (unsigned way = 0; way < kHeadings; ++way) {
      const std::optional<std::uint8_t> sent = squares_[cell[-kAhead[way]]].sends[way];
      arrivals += sent ? 1 : 0;
      ant += sent.value_or(0);
    }
    const Square& square = squares_[*cell];
    return arrivals == 1 ? static_cast<std::uint8_t>(square.with_ant + ant) : square.without_ant;
  }

 private:
  /// What becomes of a cell in one state.
  struct Square {
    std::uint8_t without_ant = 0;
    /// The first of the states in which an ant has come.
    std::uint8_t with_ant = 0;
    /// For each way, the ant that leaves by it, counted from that first state.
    std::array<std::optional<std::uint8_t>, kHeadings> sends;
  };

  std::vector<Square> squares_;
};

Rule rule_of_turmite(const Turmite& turmite, std::string name) {
  if (turmite.moves.size() > Cells::kMostStates || turmite.cell_states() > Cells::kMostStates)
    throw bad_input("its colors, states and headings need more than {} states", Cells::kMostStates);
  constexpr Color kAnt{255, 64, 96};
  RuleDefinition definition{.name = std::move(name),
                            .first_ant = static_cast<std::uint8_t>(turmite.colors)};
  definition.colors.resize(turmite.colors);
  definition.colors.resize(turmite.cell_states(), kAnt);
  return with_cell_rule(make_cell_rule(TurmiteRule(turmite)), Neighborhood::VonNeumann,
                        std::move(definition));
}

/// A turn for each color, after which the square takes the next.
Turmite read_ant(std::string_view turns) {
  constexpr std::string_view kTurns = "nrul";
  if (turns.size() < 2 || !contains_only(turns, kTurns))
    throw bad_input(
        "an ant takes two or more of L, R, U (back) and N (on), as in LangtonsAnt_LLRR");
  Turmite ant{.colors = static_cast<unsigned>(turns.size())};
  for (unsigned color = 0; color < ant.colors; ++color)
    ant.moves.push_back({(color + 1) % ant.colors, 1U << kTurns.find(turns[color]), 0});
  return ant;
}

/// Three characters a move. The name does not say how many colors there are, but the moves do.
Turmite read_moves(std::string_view digits, bool is_absolute) {
  const Error malformed = bad_input(
      "a turmite has a color, a turn and a state for each of its states and colors, as in "
      "Turmite_181181121010");
  if (digits.empty() || digits.size() % 3 != 0) throw Error(malformed);
  Turmite turmite{.headings = is_absolute ? 1 : kHeadings};
  unsigned states = 0;
  for (; !digits.empty(); digits.remove_prefix(3)) {
    const std::size_t color = kTurmiteDigits.find(digits[0]);
    const std::size_t way = (is_absolute ? "nesw" : kTurmiteDigits).find(digits[1]);
    const std::size_t state = kTurmiteDigits.find(digits[2]);
    if (std::max({color, way, state}) == std::string_view::npos) throw Error(malformed);
    const AntMove move{static_cast<unsigned>(color),
                       is_absolute ? 1U << way : static_cast<unsigned>(way),
                       static_cast<unsigned>(state)};
    turmite.moves.push_back(move);
    turmite.colors = std::max(turmite.colors, move.color + 1);
    states = std::max(states, move.state + 1);
  }
  if (std::size_t{states} * turmite.colors != turmite.moves.size()) throw Error(malformed);
  return turmite;
}

/// Ed Pegg's table of tables, as the digits of a name.
std::string digits_in_braces(std::string_view text) {
  std::string numbers(text);
  std::erase_if(numbers, [](char c) { return c == '{' || c == '}' || is_space(c); });
  std::string digits;
  for (const std::string_view part : split(numbers, ',')) {
    const std::optional<std::uint64_t> number = parse_unsigned(part);
    if (!number || *number >= kTurmiteDigits.size())
      throw bad_input("{} is not a number from 0 to 15", in_quotes(part));
    digits += kTurmiteDigits[*number];
  }
  return digits;
}

std::string with_capitals(std::string_view lower, std::size_t first, std::size_t stride) {
  std::string text(lower);
  for (std::size_t at = first; at < text.size(); at += stride)
    text[at] = static_cast<char>(text[at] - 'a' + 'A');
  return text;
}

}  // namespace

std::optional<Rule> read_turmite_rule(std::string_view text) {
  const std::string lower = to_lower(text);
  const std::string family = lower.substr(0, lower.find('_'));
  const std::string rest = lower.substr(std::min(family.size() + 1, lower.size()));
  if (lower == "langtons-ant") return rule_of_turmite(read_ant("rl"), "Langtons-Ant");
  if (family == "langtonsant")
    return rule_of_turmite(read_ant(rest), "LangtonsAnt_" + with_capitals(rest, 0, 1));
  if (family == "absoluteturmite")
    return rule_of_turmite(read_moves(rest, true), "AbsoluteTurmite_" + with_capitals(rest, 1, 3));
  if (family != "turmite" && !lower.starts_with('{')) return std::nullopt;
  const std::string digits = family == "turmite" ? rest : digits_in_braces(lower);
  return rule_of_turmite(read_moves(digits, false), "Turmite_" + digits);
}

}  // namespace mizmaze
