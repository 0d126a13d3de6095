#include <algorithm>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "automaton/rule_notations.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

using Parts = std::span<const std::string_view>;

Error malformed(std::string_view problem) {
  return bad_input("{}; write Larger than Life like R5,C0,M1,S34..58,B34..45,NM", problem);
}

/// A number too large for its field stays too large, for `check_rule` to name the limit.
std::uint32_t read_number(std::string_view text) {
  const std::optional<std::uint64_t> number = parse_unsigned(trim(text));
  if (!number) throw malformed(in_quotes(text) + " is not a count");
  return static_cast<std::uint32_t>(
      std::min<std::uint64_t>(*number, std::numeric_limits<std::uint32_t>::max()));
}

std::string_view after_tag(char tag, std::string_view part) {
  part = trim(part);
  if (!part.starts_with(tag)) throw malformed(in_quotes(part) + " is out of place");
  return part.substr(1);
}

Range<std::uint32_t> read_counts(std::string_view text) {
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) throw malformed("S and B each take two counts");
  return {read_number(text.substr(0, dots)), read_number(text.substr(dots + 2))};
}

Neighborhood read_neighborhood(std::string_view letter) {
  if (letter == "m") return Neighborhood::Moore;
  if (letter == "n") return Neighborhood::VonNeumann;
  if (letter == "c") return Neighborhood::Circular;
  throw bad_input("the neighborhood must be NM (square), NN (diamond) or NC (circle)");
}

Rule read_tagged(Parts parts) {
  if (parts.size() != 6) throw malformed("it needs six parts");
  const std::uint32_t states = read_number(after_tag('c', parts[1]));
  const std::uint32_t middle = read_number(after_tag('m', parts[2]));
  if (middle > 1) throw bad_input("M must be 1 if a cell counts itself, or else 0");
  return {.states = std::max(states, 2U),
          .neighborhood = read_neighborhood(after_tag('n', parts[5])),
          .larger_than_life = LargerThanLife{.range = read_number(after_tag('r', parts[0])),
                                             .counts_middle = middle == 1,
                                             .survival = read_counts(after_tag('s', parts[3])),
                                             .birth = read_counts(after_tag('b', parts[4]))}};
}

/// The form in Kellie Evans's thesis, with births first.
Rule read_bare(Parts parts) {
  if (parts.size() != 5) throw malformed("without letters it needs five numbers");
  return {.larger_than_life =
              LargerThanLife{.range = read_number(parts[0]),
                             .counts_middle = true,
                             .survival = {read_number(parts[3]), read_number(parts[4])},
                             .birth = {read_number(parts[1]), read_number(parts[2])}}};
}

}  // namespace

Rule read_larger_rule(std::string_view text) {
  const std::string lower = to_lower(text);
  const std::vector<std::string_view> parts = split(lower, ',');
  return lower.starts_with('r') ? read_tagged(parts) : read_bare(parts);
}

std::optional<std::string> write_larger_rule(const Rule& rule) {
  if (!rule.larger_than_life) return std::nullopt;
  const auto& [range, counts_middle, survival, birth] = *rule.larger_than_life;
  char shape = 'M';
  if (rule.neighborhood == Neighborhood::VonNeumann) shape = 'N';
  if (rule.neighborhood == Neighborhood::Circular) shape = 'C';
  return fmt::format("R{},C{},M{:d},S{}..{},B{}..{},N{}", range, rule.states == 2 ? 0 : rule.states,
                     counts_middle, survival.least, survival.most, birth.least, birth.most, shape);
}

}  // namespace mizmaze
