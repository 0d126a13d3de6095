#include "grid/pattern.hpp"

#include <algorithm>
#include <span>

#include <tuple>
#include "base/errors.hpp"
#include "grid/window.hpp"

namespace mizmaze {
namespace {

Census count_runs(std::span<const Streak> runs) {
  Census census;
  std::uint32_t left = runs.front().x;
  std::uint32_t right = 0;
  for (const Streak& run : runs) {
    census.population += run.length;
    left = std::min(left, run.x);
    right = std::max(right, run.x + run.length);
  }
  census.bounds = {{left, runs.front().y}, {right - left, runs.back().y - runs.front().y + 1}};
  return census;
}

}  // namespace

Size Pattern::size() const {
  return scattered.empty() ? cells.size() : count_runs(scattered).bounds.size;
}

std::uint64_t Pattern::population() const {
  return scattered.empty() ? cells.population() : count_runs(scattered).population;
}

bool Pattern::operator==(const Pattern& other) const {
  const auto without_notes = [](const Pattern& it) {
    return std::tie(it.cells, it.rule, it.wrap, it.generation, it.corner, it.ages, it.scattered,
                    it.fate);
  };
  return without_notes(*this) == without_notes(other);
}

Census take_census(const Pattern& pattern) {
  Census census = pattern.scattered.empty() ? Census{.population = pattern.cells.population(),
                                                     .bounds = find_bounds(pattern.cells)}
                                            : count_runs(pattern.scattered);
  census.generation = pattern.generation;
  if (pattern.corner && census.population > 0) {
    census.bounds.corner.x += pattern.corner->x;
    census.bounds.corner.y += pattern.corner->y;
  }
  return census;
}

void check_is_dense(const Pattern& pattern) {
  if (pattern.scattered.empty()) return;
  const Size box = pattern.size();
  throw bad_input(
      "the pattern's bounding box of {}x{} is too large to show cell by cell\n"
      "write rle, json or csv, or a picture with --plot",
      box.width, box.height);
}

}  // namespace mizmaze
