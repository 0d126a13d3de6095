#include <algorithm>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include <bit>
#include "automaton/larger_kernel.hpp"
#include "automaton/larger_shapes.hpp"
#include "automaton/rule_definition.hpp"
#include "automaton/rule_notations.hpp"
#include "automaton/rule_table.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

using Parts = std::span<const std::string_view>;

Error malformed(std::string_view problem) {
  return bad_input("{}; write Larger than Life like R5,C2,S33-57,B34-45", problem);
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

/// `3`, `3-5` or `3..5`.
Range<std::uint32_t> read_counts(std::string_view text) {
  const std::size_t mark = text.find_first_of(".-");
  if (mark == std::string_view::npos) return {read_number(text), read_number(text)};
  const std::size_t length = text.substr(mark).starts_with("..") ? 2 : 1;
  return {read_number(text.substr(0, mark)), read_number(text.substr(mark + length))};
}

/// Takes the part with this tag, and those after it that have none.
std::vector<Range<std::uint32_t>> take_list(char tag, Parts& parts) {
  if (parts.empty()) throw malformed("it needs counts for both S and B");
  std::vector<Range<std::uint32_t>> list;
  std::string_view text = after_tag(tag, parts.front());
  while (true) {
    if (!text.empty()) list.push_back(read_counts(text));
    parts = parts.subspan(1);
    if (parts.empty()) return list;
    text = trim(parts.front());
    if (!text.empty() && !is_digit(text.front())) return list;
  }
}

std::string list_text(std::span<const Range<std::uint32_t>> list) {
  std::string text;
  for (const auto& [least, most] : list) {
    if (!text.empty()) text += ',';
    text += least == most ? std::to_string(least) : fmt::format("{}-{}", least, most);
  }
  return text;
}

void check_list(std::span<const Range<std::uint32_t>> list, std::uint32_t highest) {
  for (const auto& [least, most] : list) {
    if (least > most) throw bad_input("in {}-{}, the lower count must come first", least, most);
    if (most > highest)
      throw bad_input("its neighborhood has {} cells, so no count can be higher", highest);
  }
}

std::optional<Neighborhood> plain_neighborhood(std::string_view letter) {
  if (letter == "m") return Neighborhood::Moore;
  if (letter == "n") return Neighborhood::VonNeumann;
  if (letter == "c") return Neighborhood::Circular;
  return std::nullopt;
}

std::string spelled_with_lists(const Rule& rule, const CountLists& counts, std::string_view shape) {
  const LargerThanLife& larger = rule.larger_than_life.value();
  std::string text =
      fmt::format("R{},C{},{}S{},B{}", larger.range, rule.states, larger.counts_middle ? "M1," : "",
                  list_text(counts.survival), list_text(counts.birth));
  if (shape == "m") return text;
  text += ",N";
  for (const char c : shape) {
    const bool is_digit_of_cells = shape.size() > 1 && c <= 'f';
    text += c >= 'a' && !is_digit_of_cells ? static_cast<char>(c - 'a' + 'A') : c;
  }
  return text;
}

/// With a range of 1 it is a table, which the faster kernels and HashLife take.
Rule as_three_by_three(const Rule& rule, const LargerShape& shape, const CountLists& counts) {
  Rule plain{.table = {}, .states = rule.states};
  unsigned neighbors = 0;
  for (unsigned block = 0; block < kBlocks; ++block) {
    std::int64_t sum = 0;
    for (unsigned cell = 0; cell < 9; ++cell)
      sum += ((block >> cell) & 1) != 0 ? shape.weights[8 - cell] : 0;
    if (std::has_single_bit(block) && sum != 0) neighbors |= block & ~kMiddleCell;
    plain.table[block] = std::ranges::any_of(
        (block & kMiddleCell) != 0 ? counts.survival : counts.birth,
        [&](Range<std::uint32_t> range) { return sum >= range.least && sum <= range.most; });
  }
  for (const Neighborhood smaller : {Neighborhood::VonNeumann, Neighborhood::Hexagonal}) {
    if (neighbors == neighbor_cells(smaller)) plain.neighborhood = smaller;
  }
  // Its spelling says which notation it takes.
  return Rule::parse(plain.to_string());
}

/// For lists of counts, and for the rarer neighborhoods.
Rule with_lists(Rule rule, const CountLists& counts, std::string_view shape_text) {
  LargerThanLife& larger = rule.larger_than_life.value();
  if (larger.range < 1 || larger.range > LargerThanLife::kMostRange)
    throw bad_input("the range must be 1 to {}", LargerThanLife::kMostRange);
  LargerShape shape = read_larger_shape(shape_text, static_cast<int>(larger.range));
  if (larger.counts_middle && !shape_text.starts_with('w'))
    shape.weights[shape.weights.size() / 2] = 1;
  std::uint32_t highest = 0;
  for (const int weight : shape.weights) highest += static_cast<std::uint32_t>(std::max(weight, 0));
  check_list(counts.birth, highest);
  check_list(counts.survival, highest);
  // Only whether this is 0 counts.
  larger.birth.least =
      std::ranges::count(counts.birth, 0U, &Range<std::uint32_t>::least) > 0 ? 0 : 1;
  if (larger.range == 1) return as_three_by_three(rule, shape, counts);
  if (shape.is_hexagonal) rule.neighborhood = Neighborhood::Hexagonal;
  const bool is_plain = plain_neighborhood(shape_text).has_value();
  return with_definition(rule,
                         {.name = spelled_with_lists(rule, counts, shape_text),
                          .stencil = is_plain ? larger_stencil(rule, counts)
                                              : weighted_stencil(rule, shape.weights, counts)});
}

Rule read_tagged(Parts parts) {
  if (parts.size() < 4) throw malformed("it needs a range, the states, and counts for S and B");
  LargerThanLife larger{.range = read_number(after_tag('r', parts[0]))};
  const std::uint32_t states = read_number(after_tag('c', parts[1]));
  parts = parts.subspan(2);
  if (trim(parts.front()).starts_with('m')) {
    const std::uint32_t middle = read_number(after_tag('m', parts.front()));
    if (middle > 1) throw bad_input("M must be 1 if a cell counts itself, or else 0");
    larger.counts_middle = middle == 1;
    parts = parts.subspan(1);
  }
  CountLists counts;
  counts.survival = take_list('s', parts);
  counts.birth = take_list('b', parts);
  const std::string_view shape = parts.empty() ? "m" : after_tag('n', parts.front());
  if (parts.size() > 1) {
    if (shape.starts_with('w')) throw bad_input("weights for states are not supported");
    throw malformed(in_quotes(parts[1]) + " is out of place");
  }
  const std::optional<Neighborhood> plain = plain_neighborhood(shape);
  const bool has_single_ranges = counts.survival.size() == 1 && counts.birth.size() == 1;
  if (plain && has_single_ranges) {
    larger.survival = counts.survival.front();
    larger.birth = counts.birth.front();
  }
  const Rule rule{.states = std::max(states, 2U),
                  .neighborhood = plain.value_or(Neighborhood::Moore),
                  .larger_than_life = larger};
  return plain && has_single_ranges ? rule : with_lists(rule, counts, shape);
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
