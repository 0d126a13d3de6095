#include "automaton/engines/box_engine.hpp"

#include <algorithm>
#include <utility>

#include "automaton/life_kernels.hpp"
#include "automaton/run_steps.hpp"
#include "automaton/states/margolus.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/work.hpp"
#include "grid/pattern.hpp"
#include "grid/window.hpp"

namespace mizmaze {
namespace {

class BoxEngine final : public Engine {
 public:
  explicit BoxEngine(Pattern start) : pattern_(std::move(start)) {
    if (!has_blocks(pattern_.rule)) stencil_ = life_stencil(pattern_.rule);
    if (pattern_.corner && is_dense(pattern_)) crop();
  }

  void advance(const BigInt& steps, const Context& context) override {
    const std::uint64_t count = checked_plain_steps(steps);
    if (pattern_.corner) {
      run_on_plane(count, context);
    } else {
      if (has_blocks(pattern_.rule)) check_blocks_fit(pattern_.cells.size(), pattern_.wrap);
      run_box(count, context);
    }
  }

  BigCensus census() const override { return take_big_census(pattern_); }

  Cells cells_in(const BigPosition& corner, Size size) const override {
    return mizmaze::cells_in(pattern_, corner, size);
  }

  void copy_cells_to(Pattern& pattern) const override { pattern = pattern_; }
  void move_cells_to(Pattern& pattern) override { pattern = std::move(pattern_); }

 private:
  void run_box(std::uint64_t steps, const Context& context) {
    const BigInt generation = generation_of(pattern_);
    if (has_blocks(pattern_.rule)) {
      stencil_ = margolus_stencil(pattern_.rule.definition->blocks.value(),
                                  pattern_.corner.value_or(centered_corner(pattern_.cells.size())),
                                  generation.is_odd(), pattern_.corner.has_value());
    }
    run_steps(pattern_.cells.planes(), {.wrap = pattern_.wrap}, stencil_, steps, context);
    set_generation(pattern_, generation + steps);
  }

  void check_can_run_on_plane() const {
    const Rule& rule = pattern_.rule;
    if (rule.has_b0() && !(has_blocks(rule) && flashes(rule.definition->blocks.value()))) {
      throw bad_input(
          "--rule {} has B0, which only two-state 3x3 rules may on the unbounded plane; give "
          "--size",
          rule.to_string());
    }
    if (!is_dense(pattern_))
      throw bad_input("--rule {}: the pattern's bounding box is too large for this rule",
                      rule.to_string());
  }

  /// Nothing travels more than the reach in a step, so a margin around the bounding box stands in
  /// for the plane for some steps.
  void run_on_plane(std::uint64_t steps, const Context& context) {
    constexpr std::uint64_t kUsualMargin = 64;
    check_can_run_on_plane();
    const BigInt end = generation_of(pattern_) + steps;
    const std::uint64_t reach = pattern_.rule.reach();
    const std::uint64_t at_once = std::max<std::uint64_t>(1, kUsualMargin / reach);
    const Context silent{.threads = context.threads};
    for (std::uint64_t done = 0; done < steps; done += at_once) {
      report(context, "running", done, steps);
      const std::uint64_t round = std::min(at_once, steps - done);
      const auto margin = static_cast<std::int64_t>(round * reach);
      set_window({{-margin, -margin},
                  limits::checked_size(pattern_.cells.width() + 2 * margin,
                                       pattern_.cells.height() + 2 * margin,
                                       "the pattern's bounding box")});
      run_box(round, silent);
      if (!crop()) break;
    }
    set_generation(pattern_, end);
  }

  void set_window(const Bounds& window) {
    const Position corner = pattern_.corner.value();
    pattern_.cells = copy_window(pattern_.cells, window);
    pattern_.corner = {corner.x + window.corner.x, corner.y + window.corner.y};
  }

  /// Returns whether any cell is left.
  bool crop() {
    const Bounds bounds = find_bounds(pattern_.cells);
    const bool is_empty = bounds.size.area() == 0;
    set_window(is_empty ? Bounds{.size = {1, 1}} : bounds);
    return !is_empty;
  }

  Pattern pattern_;
  Stencil stencil_;
};

}  // namespace

std::unique_ptr<Engine> make_box_engine(Pattern& start) {
  return std::make_unique<BoxEngine>(flattened(std::exchange(start, without_cells(start))));
}

}  // namespace mizmaze
