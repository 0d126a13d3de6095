#include <memory>

#include <limits>
#include "base/big_numbers.hpp"
#include "base/errors.hpp"
#include "grid/pattern.hpp"
#include "life/describe_pattern.hpp"
#include "life/framing.hpp"
#include "life/life_operation.hpp"
#include "life/life_painter.hpp"
#include "life/saved_pattern.hpp"
#include "life/view_option.hpp"
#include "recipe/style_options.hpp"
#include "recipe/subject_entry.hpp"

namespace mizmaze {
namespace {

class LifeViews final : public Views {
 public:
  explicit LifeViews(const Pattern& pattern) : pattern_(pattern) {}

  /// A side that is too long to be told has the largest value.
  Dimensions dimensions() const override {
    constexpr std::int64_t kLongest = std::numeric_limits<std::uint32_t>::max();
    const BigBounds extent = extent_of(pattern_);
    return {size_of({{}, clamped(extent.width, 0, kLongest), clamped(extent.height, 0, kLongest)})};
  }

  StateRows rows() const override {
    if (is_dense(pattern_)) return StateRows(pattern_.cells);
    Pattern flat = flattened_at_origin(pattern_);
    check_is_dense(flat);
    return StateRows(std::make_shared<const Cells>(std::move(flat.cells)));
  }

  StateRows rows_in_picture() const override {
    return pattern_.ages ? StateRows(pattern_.ages->cells) : rows();
  }

  std::optional<Subject> with_rows(const Cells& states) const override {
    if (!is_dense(pattern_)) return std::nullopt;
    Pattern edited = without_cells(pattern_);
    edited.cells = states;
    edited.notes = {};
    return edited;
  }

  void save(const Figure& figure, JsonWriter& json, const Context& context) const override {
    save_pattern({figure, pattern_}, json, context);
  }

  void describe(Report& report, const Context& context) const override {
    describe_pattern(report, pattern_, context);
  }

  Findings find(const Style& style, const Context& context) const override {
    return {.framing =
                std::make_shared<const PatternFraming>(frame_pattern(pattern_, style, context))};
  }

  std::unique_ptr<const Painter> painter(const Figure& figure) const override {
    return painter_of_pattern({figure, pattern_});
  }

  const Pattern* pattern() const override { return &pattern_; }

 private:
  const Pattern& pattern_;
};

Plan plan_read_pattern(Arguments& arguments, Pattern pattern, const ReadRequest& request) {
  if (request.solves) throw bad_input("solve takes a maze or a cave, and this file holds neither");
  const View view = read_view(arguments);
  Style style = view.applied_to(read_cell_style(arguments), !pattern.corner);
  return {[view, pattern = std::move(pattern)](const Context&) mutable {
            return view.of(std::move(pattern));
          },
          std::move(style)};
}

}  // namespace

template <>
SubjectEntry<Pattern> entry_of() {
  return {.name = "life",
          .views = make_views<LifeViews>,
          .read_saved = read_saved_pattern,
          .operations = {&life_operation()},
          .plan_read = plan_read_pattern};
}

}  // namespace mizmaze
