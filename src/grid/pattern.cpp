#include "grid/pattern.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <tuple>
#include <utility>

#include "base/big_numbers.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "grid/quadtree/build_tree.hpp"
#include "grid/quadtree/cell_tree.hpp"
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

/// For a pattern that is no `tree`, with its top left cell at `corner`.
Root add_flat_cells(NodeStore& nodes, const Pattern& pattern, const BigPosition& corner) {
  return build_tree(nodes, corner, [&](const PatchSink& take) {
    for_each_patch(pattern.cells, {}, take);
    for_each_patch(pattern.scattered, {}, take);
  });
}

}  // namespace

Size Pattern::size() const {
  return is_dense(*this) ? cells.size()
                         : narrowed(BigCensus{.bounds = extent_of(*this)}).bounds.size;
}

std::uint64_t Pattern::population() const {
  if (is_dense(*this)) return cells.population();
  return narrowed(BigCensus{.population = take_big_census(*this).population}).population;
}

bool Pattern::operator==(const Pattern& other) const {
  const auto all_but_cells = [](const Pattern& it) {
    return std::tie(it.rule, it.wrap, it.generation, it.late_generation, it.ages, it.fate);
  };
  if (all_but_cells(*this) != all_but_cells(other)) return false;
  if (is_dense(*this) && is_dense(other)) return cells == other.cells && corner == other.corner;
  // The same cells may be split into other runs, so only their trees can be compared.
  NodeStore both(CellTree::kLeafLevel, planes_for(rule.states));
  return corner && other.corner && add_to(both, *this).node == add_to(both, other).node;
}

Pattern without_cells(const Pattern& pattern) {
  return {.cells = Cells({1, 1}, pattern.rule.states),
          .rule = pattern.rule,
          .wrap = pattern.wrap,
          .generation = pattern.generation,
          .corner = pattern.corner,
          .notes = pattern.notes,
          .late_generation = pattern.late_generation};
}

BigInt generation_of(const Pattern& pattern) {
  return pattern.late_generation.value_or(pattern.generation);
}

void set_generation(Pattern& pattern, const BigInt& generation) {
  const std::optional<std::uint64_t> early = generation.to_uint64();
  pattern.generation = early.value_or(std::numeric_limits<std::uint64_t>::max());
  pattern.late_generation = early ? std::nullopt : std::optional(generation);
}

BigCensus take_big_census(const Pattern& pattern) {
  if (pattern.tree) return {generation_of(pattern), pattern.tree->population, pattern.tree->bounds};
  Census census = pattern.scattered.empty() ? Census{.population = pattern.cells.population(),
                                                     .bounds = find_bounds(pattern.cells)}
                                            : count_runs(pattern.scattered);
  if (pattern.corner && census.population > 0) {
    census.bounds.corner.x += pattern.corner->x;
    census.bounds.corner.y += pattern.corner->y;
  }
  return {generation_of(pattern), census.population, widened(census.bounds)};
}

Census take_census(const Pattern& pattern) {
  return narrowed(take_big_census(pattern));
}

Census narrowed(const BigCensus& census) {
  const auto generation = census.generation.to_uint64();
  const auto population = census.population.to_uint64();
  const std::optional<Bounds> bounds = narrowed(census.bounds);
  if (generation && population && bounds) return {*generation, *population, *bounds};
  throw bad_input(
      "the pattern is too large, too far or too late to be counted here; stats and json have its "
      "numbers");
}

BigBounds extent_of(const Pattern& pattern) {
  if (pattern.tree) return pattern.tree->extent;
  if (!is_dense(pattern)) return take_big_census(pattern).bounds;
  return widened({pattern.corner.value_or(Position{}), pattern.cells.size()});
}

void check_is_dense(const Pattern& pattern) {
  if (is_dense(pattern)) return;
  const BigBounds box = extent_of(pattern);
  throw bad_input(
      "the pattern's bounding box of {}x{} is too large to show cell by cell\n"
      "pick a window with --view, or write mc, json or a picture",
      box.width.to_string(), box.height.to_string());
}

bool suits_dense_cells(const BigInt& population, const BigBounds& box) {
  const bool is_crowded = population > limits::kScatteredCells;
  return std::max(box.width, box.height) <= limits::kSide &&
         box.area() <= (is_crowded ? limits::kCells : limits::kDenseBoxCells);
}

Root add_to(NodeStore& nodes, const Pattern& pattern) {
  if (pattern.tree) return copy_tree(pattern.tree->nodes, pattern.tree->root, nodes);
  const Position corner = pattern.corner.value_or(Position{});
  return add_flat_cells(nodes, pattern, {corner.x, corner.y});
}

std::shared_ptr<const CellTree> tree_of(const Pattern& pattern) {
  if (pattern.tree) return pattern.tree;
  return make_tree(planes_for(std::max(pattern.rule.states, pattern.cells.states())),
                   [&](NodeStore& nodes) { return add_to(nodes, pattern); });
}

void set_cells(Pattern& pattern, std::shared_ptr<const CellTree> tree) {
  constexpr std::uint64_t kSmallBox = std::uint64_t{1} << 24;
  const bool is_small = tree->bounds.area() <= kSmallBox;
  pattern.cells = Cells({1, 1}, pattern.rule.states);
  pattern.scattered = std::vector<Streak>();
  pattern.corner = Position{};
  pattern.tree = std::move(tree);
  if (is_small) pattern = flattened(std::move(pattern));
}

void move_to(Pattern& pattern, const BigPosition& corner) {
  pattern.corner = narrowed(corner);
  if (pattern.corner) return;
  const auto tree = make_tree(planes_for(pattern.rule.states), [&](NodeStore& nodes) {
    return add_flat_cells(nodes, pattern, corner);
  });
  if (is_dense(pattern)) tree->extent = {corner, pattern.cells.width(), pattern.cells.height()};
  set_cells(pattern, tree);
}

Pattern flattened_at_origin(Pattern pattern) {
  if (!pattern.tree) return pattern;
  const CellTree& tree = *pattern.tree;
  const BigBounds& extent = tree.extent;
  const std::optional<Bounds> box = narrowed(BigBounds{{}, extent.width, extent.height});
  if (!box) return pattern;
  if (suits_dense_cells(tree.population, extent)) {
    pattern.cells = cells_in(pattern, extent.corner, extent.width == 0 ? Size{1, 1} : box->size);
  } else if (tree.population <= limits::kScatteredCells) {
    pattern.scattered = runs_of(tree.nodes, tree.root, extent);
  } else {
    return pattern;
  }
  pattern.tree.reset();
  return pattern;
}

Pattern flattened(Pattern pattern) {
  const std::optional<Position> corner =
      pattern.tree ? narrowed(pattern.tree->extent.corner) : std::nullopt;
  if (!corner) return pattern;
  pattern = flattened_at_origin(std::move(pattern));
  if (!pattern.tree) pattern.corner = corner;
  return pattern;
}

Cells cells_in(const Pattern& pattern, const BigPosition& corner, Size size) {
  if (pattern.tree)
    return cells_in(pattern.tree->nodes, pattern.tree->root, corner, size, pattern.rule.states);
  const Position own = pattern.corner.value_or(Position{});
  const std::optional<Position> offset = narrowed(BigPosition{corner.x - own.x, corner.y - own.y});
  if (offset && is_dense(pattern)) return copy_window(pattern.cells, {*offset, size});
  Cells cells(size, pattern.rule.states);
  if (offset) {
    for_each_patch(pattern.scattered, {-offset->x, -offset->y},
                   [&](const CellPatch& patch) { paste(patch, cells); });
  }
  return cells;
}

Pattern cropped_to(Pattern pattern, const BigBounds& window) {
  if (!suits_dense_cells(0, window)) {
    set_cells(pattern, make_tree(planes_for(pattern.rule.states), [&](NodeStore& nodes) {
                return clipped(nodes, add_to(nodes, pattern), window);
              }));
    pattern.wrap = Wrap::None;
    pattern.ages.reset();
    return pattern;
  }
  const Size size = size_of(window);
  const std::optional<Position> corner = narrowed(window.corner);
  pattern.cells = cells_in(pattern, window.corner, size);
  pattern.scattered.clear();
  pattern.tree.reset();
  pattern.wrap = Wrap::None;
  if (std::optional<Ages> ages = std::exchange(pattern.ages, std::nullopt); ages && corner) {
    const Position offset{corner->x - ages->corner.x, corner->y - ages->corner.y};
    pattern.ages = {copy_window(ages->cells, {offset, size}),
                    pattern.corner ? *corner : Position{}};
  }
  if (pattern.corner) move_to(pattern, window.corner);
  return pattern;
}

}  // namespace mizmaze
