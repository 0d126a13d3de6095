#include <algorithm>
#include <memory>

#include "automaton/fate.hpp"
#include "formats/data/describe.hpp"
#include "grid/pattern.hpp"
#include "life/life_operation.hpp"
#include "life/life_painter.hpp"
#include "life/saved_pattern.hpp"
#include "mizmaze/simulation.hpp"
#include "recipe/subject_entry.hpp"

namespace mizmaze {
namespace {

/// A short look ahead, and a shorter one for large patterns and for rules that spread fast.
std::optional<Fate> fate_soon(const Pattern& pattern, const Census& census,
                              const Context& context) {
  constexpr std::uint64_t kMostSteps = 1000;
  constexpr std::uint64_t kMostCellSteps = std::uint64_t{1} << 30;
  constexpr std::uint64_t kCellsAroundEach = 1000;
  const std::uint64_t cells =
      std::max(pattern.cells.size().area(),
               pattern.scattered.empty() ? 0 : kCellsAroundEach * census.population);
  const std::uint64_t steps = std::min(kMostSteps / pattern.rule.reach(), kMostCellSteps / cells);
  if (steps == 0) return std::nullopt;
  try {
    return find_fate(pattern, steps, context);
  } catch (const Error& error) {
    // A pattern that cannot be run here still has its other figures.
    if (error.fault() != Fault::BadInput) throw;
    return std::nullopt;
  }
}

void add_fate(Report& report, const Fate& fate, bool knows_since) {
  report.add_word("fate", name_of(fate.kind));
  if (knows_since) report.add_count("since", fate.since);
  if (fate.kind != Fate::Kind::Extinct) report.add_count("period", fate.period);
  if (fate.kind != Fate::Kind::Spaceship) return;
  report.add_coordinate("dx", fate.displacement.x);
  report.add_coordinate("dy", fate.displacement.y);
  report.add_word("speed", speed_of(fate));
}

void describe_pattern(Report& report, const Pattern& pattern, const Context& context) {
  const Census census = take_census(pattern);
  const Bounds& box = census.bounds;
  add_surface(report, "life", pattern.size(), pattern.wrap);
  report.add_flag("bounded", !pattern.corner);
  report.add_word("rule", pattern.rule.to_string());
  report.add_count("generation", census.generation);
  report.add_count("population", census.population);
  report.add_coordinate("box_left", box.corner.x);
  report.add_coordinate("box_top", box.corner.y);
  report.add_count("box_width", box.size.width);
  report.add_count("box_height", box.size.height);
  if (pattern.fate) {
    add_fate(report, *pattern.fate, true);
  } else if (const auto fate = fate_soon(pattern, census, context)) {
    // What holds now may have held for any number of generations.
    add_fate(report, *fate, fate->since > census.generation || census.generation == 0);
  }
}

class LifeViews final : public Views {
 public:
  explicit LifeViews(const Pattern& pattern) : pattern_(pattern) {}

  Dimensions dimensions() const override { return {pattern_.size()}; }

  StateRows rows() const override {
    check_is_dense(pattern_);
    return StateRows(pattern_.cells);
  }

  StateRows rows_in_picture() const override {
    return pattern_.ages ? StateRows(pattern_.ages->cells) : rows();
  }

  std::optional<Subject> with_rows(const Cells& states) const override {
    return Pattern{states, pattern_.rule, pattern_.wrap, pattern_.generation, pattern_.corner};
  }

  void save(const Figure& figure, JsonWriter& json, const Context& context) const override {
    save_pattern({figure, pattern_}, json, context);
  }

  void describe(Report& report, const Context& context) const override {
    describe_pattern(report, pattern_, context);
    report.add_nulls_if_missing("fate since period dx dy speed");
  }

  std::unique_ptr<const Painter> painter(const Figure& figure) const override {
    return painter_of_pattern({figure, pattern_});
  }

  const Pattern* pattern() const override { return &pattern_; }

 private:
  const Pattern& pattern_;
};

}  // namespace

template <>
SubjectEntry<Pattern> entry_of() {
  return {.name = "life",
          .views = make_views<LifeViews>,
          .read_saved = read_saved_pattern,
          .operations = {&life_operation()}};
}

}  // namespace mizmaze
