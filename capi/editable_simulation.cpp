#include "editable_simulation.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "grid/pattern.hpp"
#include "grid/window.hpp"
#include "mizmaze/automaton.hpp"

namespace mizmaze::capi {
namespace {

/// Widens a pattern on the unbounded plane until it covers a window.
void cover(Pattern& pattern, Position& corner, const Bounds& window) {
  check_is_dense(pattern);
  if (pattern.cells.population() == 0) corner = window.corner;
  const Position first{std::min(corner.x, window.corner.x), std::min(corner.y, window.corner.y)};
  const Position end{
      std::max(corner.x + pattern.cells.width(), window.corner.x + window.size.width),
      std::max(corner.y + pattern.cells.height(), window.corner.y + window.size.height)};
  const Size size =
      limits::checked_size(end.x - first.x, end.y - first.y, "the pattern's bounding box");
  pattern.cells = copy_window(pattern.cells, {{first.x - corner.x, first.y - corner.y}, size});
  corner = first;
}

/// Lays the states over the cells, as far as they overlap. `window` counts from the cells' corner.
void paste(Cells& cells, const Bounds& window, std::span<const std::uint8_t> states,
           std::uint8_t (*convert)(std::uint8_t)) {
  const auto [left, top] = window.corner;
  const std::int64_t right = std::min<std::int64_t>(left + window.size.width, cells.width());
  const std::int64_t bottom = std::min<std::int64_t>(top + window.size.height, cells.height());
  for (std::int64_t y = std::max<std::int64_t>(top, 0); y < bottom; ++y) {
    for (std::int64_t x = std::max<std::int64_t>(left, 0); x < right; ++x) {
      cells.set(static_cast<std::uint32_t>(x), static_cast<std::uint32_t>(y),
                convert(states[(y - top) * window.size.width + (x - left)]));
    }
  }
}

void kill_states_from(unsigned first, Cells& cells) {
  if (cells.states() <= first) return;
  std::vector<std::uint8_t> row(cells.width());
  for (std::uint32_t y = 0; y < cells.height(); ++y) {
    cells.read_row(y, row);
    for (std::uint32_t x = 0; x < cells.width(); ++x) {
      if (row[x] >= first) cells.set(x, y, 0);
    }
  }
}

}  // namespace

EditableSimulation::EditableSimulation(const Pattern& start, Style style)
    : style_(std::move(style)), wrap_(start.wrap), keeps_ages_(start.ages.has_value()) {
  style_.plot = false;
  if (!start.corner) grid_size_ = start.cells.size();
  go_on_from(start);
}

const Simulation& EditableSimulation::running() const {
  if (simulation_) return *simulation_;
  throw bad_input("the simulation lost its cells in a step that failed; clear it to go on");
}

Pattern EditableSimulation::pattern() const {
  Pattern now = running().pattern();
  now.ages = ages_;
  return now;
}

void EditableSimulation::go_on_from(Pattern pattern) {
  if (keeps_ages_ && !pattern.ages) pattern = advance_with_ages(std::move(pattern), 0);
  std::optional<Ages> ages = std::exchange(pattern.ages, std::nullopt);
  const Rule rule = pattern.rule;
  simulation_ = Simulation(std::move(pattern));
  ages_ = std::move(ages);
  rule_ = rule;
}

void EditableSimulation::step(std::uint64_t generations, const Context& context) {
  if (keeps_ages_) {
    go_on_from(advance_with_ages(pattern(), generations, context));
    return;
  }
  running();
  // It is taken out meanwhile, so that neither a failure nor a callback meets it half done.
  Simulation taken = std::exchange(simulation_, std::nullopt).value();
  taken.advance(generations, context);
  simulation_ = std::move(taken);
}

void EditableSimulation::clear() {
  Pattern empty{Cells(grid_size_.value_or(Size{1, 1}), rule_.states), rule_, wrap_};
  if (!grid_size_) empty.corner = Position{};
  go_on_from(std::move(empty));
}

Figure EditableSimulation::figure() const {
  return Figure(pattern(), style_);
}

void EditableSimulation::read(const Bounds& window, std::span<std::uint8_t> states) const {
  Cells cells = running().pattern_in(window).cells;
  if (grid_size_) cells = copy_window(cells, window);
  for (std::uint32_t y = 0; y < cells.height(); ++y) {
    cells.read_row(y, states.subspan(std::size_t{y} * cells.width(), cells.width()));
  }
}

void EditableSimulation::write(const Bounds& window, std::span<const std::uint8_t> states) {
  const unsigned highest = std::ranges::max(states.first(window.size.area()));
  if (highest >= rule_.states) {
    throw bad_input("a cell is in state {}, but {} has only states 0 to {}", highest,
                    rule_.to_string(), rule_.states - 1);
  }
  Pattern now = pattern();
  Bounds place = window;
  if (now.corner) {
    cover(now, *now.corner, window);
    place.corner = {window.corner.x - now.corner->x, window.corner.y - now.corner->y};
    now.ages.reset();
  }
  paste(now.cells, place, states, [](std::uint8_t state) { return state; });
  const auto first_age = [](std::uint8_t state) -> std::uint8_t { return state == 1 ? 1 : 0; };
  if (now.ages) paste(now.ages->cells, place, states, first_age);
  go_on_from(std::move(now));
}

void EditableSimulation::set_rule(const Rule& rule) {
  Pattern now = pattern();
  now.rule = rule;
  kill_states_from(rule.states, now.cells);
  // A rule that cannot run here is refused now, and not by a step that would lose the cells.
  Simulation(now).advance(1, {.threads = 1});
  go_on_from(std::move(now));
}

}  // namespace mizmaze::capi
