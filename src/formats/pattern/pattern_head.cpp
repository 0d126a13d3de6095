#include "formats/pattern/pattern_head.hpp"

#include <algorithm>
#include <utility>

#include "base/big_numbers.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/pattern/notes.hpp"
#include "grid/pattern.hpp"

namespace mizmaze {
namespace {

/// Calls `parse` on a part of the input, and puts that part's place before any error.
template <typename Parse>
auto parse_part(const TextInput& input, std::string_view part, const Parse& parse) {
  try {
    return parse(part);
  } catch (const Error& error) {
    throw input.error_at(part, "{}", error);
  }
}

}  // namespace

void PatternHead::set_rule(std::string_view text) {
  if (text.ends_with(',')) text.remove_suffix(1);
  found_rule.reset();
  const std::size_t colon = std::min(text.find(':'), text.size());
  rule = trim(text.substr(0, colon));
  grid = trim(text.substr(std::min(colon + 1, text.size())));
}

const Rule& PatternHead::chosen_rule(const TextInput& input, const Placement& placement) const {
  if (placement.rule) return *placement.rule;
  const auto find = [&](std::string_view text) {
    return find_rule(text, placement.rule_search, &input);
  };
  if (!found_rule) found_rule = rule.empty() ? Rule{} : parse_part(input, rule, find);
  return *found_rule;
}

bool PatternHead::has_marks() const {
  const std::string lower = to_lower(rule);
  return lower.ends_with("history") || lower.ends_with("super");
}

GridChoice PatternHead::chosen_grid(const TextInput& input, const Placement& placement) const {
  if (grid.empty() || placement.is_unbounded || (placement.size && placement.wrap)) return board;
  return parse_part(input, grid,
                    [&](std::string_view text) { return parse_grid(text, ring_height); });
}

bool PatternHead::is_for_plane(const TextInput& input, const Placement& placement) const {
  return placement.is_unbounded || (!placement.size && !chosen_grid(input, placement).size);
}

Pattern PatternHead::moved_out(Pattern pattern) const {
  if (!position || narrowed(*position)) return pattern;
  const Position corner = pattern.corner.value();
  move_to(pattern, {position->x + corner.x, position->y + corner.y});
  return pattern;
}

PlacedGrid PatternHead::place(const TextInput& input, const Placement& placement,
                              const Bounds& cells) const {
  PatternLayout layout{.rule = chosen_rule(input, placement),
                       .grid = chosen_grid(input, placement),
                       .declared = declared,
                       .cells = cells};
  if (position) layout.position = narrowed(*position).value_or(Position{});
  if (position && !narrowed(*position) && !is_for_plane(input, placement))
    throw bad_input("{}: the cells lie too far out for any bounded grid", input.name());
  PlacedGrid placed = place_pattern(layout, placement, input.name());
  set_generation(placed.pattern, generation);
  const std::vector<std::string> title = comments_in_title(input);
  placed.pattern.notes = notes;
  std::vector<std::string>& comments = placed.pattern.notes.comments;
  comments.insert(comments.begin(), title.begin(), title.end());
  return placed;
}

std::int64_t read_coordinate(const TextInput& input, std::string_view text) {
  // Far enough from the ends of `int64_t` that no sum of coordinates overflows.
  constexpr std::int64_t kFarthest = 1'000'000'000'000'000'000;
  const auto value = parse_integer(text.substr(text.starts_with('+') ? 1 : 0));
  if (value && *value >= -kFarthest && *value <= kFarthest) return *value;
  throw input.error_at(text, "{} is not a coordinate of at most 18 digits", in_quotes(text));
}

BigInt read_big_coordinate(const TextInput& input, std::string_view text) {
  if (const auto value = parse_big(text.substr(text.starts_with('+') ? 1 : 0))) return *value;
  throw input.error_at(text, "{} is not a coordinate within 2^{}", in_quotes(text),
                       limits::kBigDigits);
}

BigInt read_generation(const TextInput& input, std::string_view text) {
  if (const auto value = parse_big(text); value && *value >= 0) return *value;
  throw input.error_at(text, "{} is not a generation below 2^{}", in_quotes(text),
                       limits::kBigDigits);
}

unsigned checked_state(const TextInput& input, std::string_view part, std::uint64_t state,
                       const Rule& rule, bool has_marks) {
  if (state < rule.states) return static_cast<unsigned>(state);
  if (has_marks && rule.states == 2) return state % 2;
  throw input.error_at(part, "state {} is beyond the rule {}, whose last state is {}", state,
                       rule.to_string(), rule.states - 1);
}

void set_run(Cells& cells, Position offset, const Streak& run) {
  const auto x = static_cast<std::uint32_t>(offset.x + run.x);
  const auto y = static_cast<std::uint32_t>(offset.y + run.y);
  for (std::size_t bit = 0; bit < cells.planes().size(); ++bit) {
    if (((run.state >> bit) & 1) != 0) cells.planes()[bit].set_run(x, x + run.length, y);
  }
}

void CellList::add(Position start, std::uint32_t length, unsigned state) {
  if (runs_.empty()) first_ = end_ = start;
  first_ = {std::min(first_.x, start.x), std::min(first_.y, start.y)};
  end_ = {std::max(end_.x, start.x + length), std::max(end_.y, start.y + 1)};
  const Streak run{static_cast<std::uint32_t>(start.x), static_cast<std::uint32_t>(start.y), length,
                   static_cast<std::uint8_t>(state)};
  Streak* const last = runs_.empty() ? nullptr : &runs_.back();
  const bool continues = last != nullptr && last->state == run.state &&
                         last->length < limits::kSide && run.x == last->x + last->length &&
                         run.y == last->y;
  if (continues) {
    last->length += run.length;
  } else {
    runs_.push_back(run);
  }
}

Pattern CellList::into_pattern(const TextInput& input, const PatternHead& head,
                               const Placement& placement) const {
  Bounds bounds;
  if (!runs_.empty())
    bounds = {first_, limits::checked_size(end_.x - first_.x, end_.y - first_.y, input.name())};
  PlacedGrid placed = head.place(input, placement, bounds);
  for (const Streak& run : runs_) set_run(placed.pattern.cells, placed.offset, run);
  return head.moved_out(std::move(placed.pattern));
}

}  // namespace mizmaze
