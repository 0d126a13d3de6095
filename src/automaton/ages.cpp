#include <algorithm>
#include <utility>
#include <vector>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/output_limits.hpp"
#include "base/work.hpp"
#include "grid/pattern.hpp"
#include "grid/window.hpp"
#include "mizmaze/automaton.hpp"

namespace mizmaze {
namespace {

std::uint8_t next_age(std::uint8_t age, bool is_alive) {
  const bool was_alive = age >= 1 && age <= Ages::kOldest;
  if (is_alive) return was_alive ? std::min<std::uint8_t>(age + 1, Ages::kOldest) : 1;
  if (was_alive) return Ages::kOldest + 1;
  return age == 0 || age == Ages::kOldest + Ages::kLongestTrail ? 0 : age + 1;
}

/// The ages of a pattern's cells, one generation after `before`, which must cover the same cells.
Cells grow_older(const Cells& before, const Cells& cells) {
  limits::check_ages(cells.size().area());
  Cells ages(cells.size(), Ages::kStates);
  std::vector<std::uint8_t> old_ages(cells.width());
  std::vector<std::uint8_t> states(cells.width());
  for (std::uint32_t y = 0; y < cells.height(); ++y) {
    before.read_row(y, old_ages);
    cells.read_row(y, states);
    for (std::uint32_t x = 0; x < cells.width(); ++x) {
      if (old_ages[x] != 0 || states[x] == 1) ages.set(x, y, next_age(old_ages[x], states[x] == 1));
    }
  }
  return ages;
}

/// On the plane the bounding box moves, and a trail may lie outside it.
Bounds covering(const Bounds& a, const Bounds& b) {
  if (a.size.area() == 0) return b;
  const Position first{std::min(a.corner.x, b.corner.x), std::min(a.corner.y, b.corner.y)};
  const Position end{std::max(a.corner.x + a.size.width, b.corner.x + b.size.width),
                     std::max(a.corner.y + a.size.height, b.corner.y + b.size.height)};
  return {first,
          limits::checked_size(end.x - first.x, end.y - first.y, "the pattern's bounding box")};
}

Ages grow_older_on_plane(const Ages& before, const Cells& cells, Position corner) {
  const Position shift{corner.x - before.corner.x, corner.y - before.corner.y};
  const Bounds window = covering(find_bounds(before.cells), {shift, cells.size()});
  const Cells now =
      copy_window(cells, {{window.corner.x - shift.x, window.corner.y - shift.y}, window.size});
  return {grow_older(copy_window(before.cells, window), now),
          {before.corner.x + window.corner.x, before.corner.y + window.corner.y}};
}

}  // namespace

Pattern advance_with_ages(Pattern pattern, std::uint64_t steps, const Context& context) {
  if (!pattern.corner) limits::check_ages(pattern.cells.size().area());
  // Nothing that happened earlier can show.
  const std::uint64_t watched = std::min<std::uint64_t>(steps, Ages::kOldest + Ages::kLongestTrail);
  std::optional<Ages> ages = std::exchange(pattern.ages, std::nullopt);
  if (!ages || watched < steps) {
    pattern = advance(std::move(pattern), steps - watched, context);
    ages = {grow_older(Cells(pattern.cells.size()), pattern.cells),
            pattern.corner.value_or(Position{})};
  }
  for (std::uint64_t step = 0; step < watched; ++step) {
    report(context, "aging", step, watched);
    pattern = advance(std::move(pattern), 1, {.threads = context.threads});
    ages = pattern.corner ? grow_older_on_plane(*ages, pattern.cells, *pattern.corner)
                          : Ages{grow_older(ages->cells, pattern.cells)};
  }
  if (!is_dense(pattern))
    throw bad_input("--color age: the pattern has spread too far; pick a window with --view");
  pattern.ages = std::move(ages);
  return pattern;
}

}  // namespace mizmaze
