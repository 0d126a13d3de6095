#include "paint/figure.hpp"

#include <mutex>
#include <optional>
#include <utility>

#include "analysis/level.hpp"
#include "base/errors.hpp"
#include "paint/style_rules.hpp"
#include "paint/tilesets/tilesets.hpp"

namespace mizmaze {

/// Copies of a figure share these. Only the findings change once it is made.
struct Figure::Extras {
  std::string recipe;
  std::optional<Animation> animation;
  std::vector<InputPath> inputs;
  bool has_wash = false;
  std::mutex findings_mutex;
  std::optional<Findings> findings;
};

struct FigureInternals {
  static Figure::Extras& extras(const Figure& figure) { return *figure.extras_; }
};

Figure::Figure(Subject subject, Style style)
    : subject_(std::move(subject)), style_(std::move(style)), extras_(std::make_shared<Extras>()) {
  const bool is_maze = std::holds_alternative<Maze>(subject_);
  if (!is_maze && (style_.numbers || style_.wall)) {
    throw bad_input("--numbers and --wall apply only to mazes");
  }
  const auto* cave = std::get_if<Cave>(&subject_);
  const bool has_level = cave != nullptr && cave->depth == 1;
  check_level(style_, is_maze, has_level);
  if (!is_maze && style_.physical.worksheet) throw bad_input("--worksheet applies only to mazes");
  check_sizes(style_);
  if (!is_maze && uses_tiles(style_)) throw bad_input("--tileset applies only to mazes");
  check_colors(style_, is_maze || (has_level && has_coloring(style_)));
  check_tiles(style_);
  if (is_maze) check_tiles_fit(std::get<Maze>(subject_), style_);
}

const std::string& Figure::recipe() const {
  return extras_->recipe;
}

bool Figure::is_animated() const {
  return extras_->animation.has_value();
}

double Figure::frames_per_second() const {
  return extras_->animation ? extras_->animation->frames_per_second : Animation{}.frames_per_second;
}

void Figure::play(const FrameSink& sink, const Context& context) const {
  const std::optional<Animation>& animation = extras_->animation;
  if (animation && !style_.plot) {
    animation->produce(*this, animation->most_frames, sink, context);
  } else {
    sink({*this});
  }
}

std::vector<Census> Figure::history(const Context& context) const {
  const std::optional<Animation>& animation = extras_->animation;
  if (!animation || !animation->history || !std::holds_alternative<Pattern>(subject_)) {
    throw bad_input("csv and --plot show a population over time, which only mizmaze life has");
  }
  return animation->history(*this, context);
}

Figure figure_with_recipe(Subject subject, Style style, std::string recipe,
                          std::optional<Animation> animation, std::vector<InputPath> inputs) {
  Figure figure(std::move(subject), std::move(style));
  if (animation && (animation->most_frames == 0 || !(animation->frames_per_second > 0))) {
    throw bad_input("--frames and --fps must be more than 0");
  }
  auto& extras = FigureInternals::extras(figure);
  extras.recipe = std::move(recipe);
  extras.animation = std::move(animation);
  extras.inputs = std::move(inputs);
  return figure;
}

Figure figure_with_findings(Subject subject, Style style, Findings findings) {
  Figure figure(std::move(subject), std::move(style));
  auto& extras = FigureInternals::extras(figure);
  extras.has_wash = findings.wash != nullptr;
  extras.findings = std::move(findings);
  return figure;
}

const Findings& findings_of(const Figure& figure, const Context& context) {
  auto& extras = FigureInternals::extras(figure);
  const std::scoped_lock lock(extras.findings_mutex);
  if (extras.findings) return *extras.findings;
  if (const auto* maze = std::get_if<Maze>(&figure.subject()))
    return extras.findings.emplace(find_for_style(*maze, figure.style(), context));
  if (const auto* cave = std::get_if<Cave>(&figure.subject()))
    return extras.findings.emplace(find_for_style(*cave, figure.style(), context));
  return extras.findings.emplace();
}

bool has_wash(const Figure& figure) {
  return FigureInternals::extras(figure).has_wash;
}

const std::vector<InputPath>& inputs_of(const Figure& figure) {
  return FigureInternals::extras(figure).inputs;
}

const std::optional<Animation>& animation_of(const Figure& figure) {
  return FigureInternals::extras(figure).animation;
}

}  // namespace mizmaze
