#include "mizmaze/figure.hpp"

#include <mutex>
#include <optional>
#include <utility>

#include "analysis/findings.hpp"
#include "analysis/level.hpp"
#include "base/errors.hpp"
#include "paint/style_rules.hpp"
#include "paint/tilesets/tilesets.hpp"

namespace mizmaze {

struct Figure::LazyFindings {
  std::mutex mutex;
  std::optional<Findings> value;
};

Figure::Figure(Subject subject, Style style, std::string recipe, std::optional<Animation> animation)
    : subject_(std::move(subject)),
      style_(std::move(style)),
      recipe_(std::move(recipe)),
      findings_(std::make_shared<LazyFindings>()),
      animation_(std::move(animation)) {
  if (style_.cell == 0U || style_.wall == 0U) {
    throw bad_input("--cell and --wall must be at least 1 pixel");
  }
  const bool is_maze = std::holds_alternative<Maze>(subject_);
  if (!is_maze && (style_.numbers || style_.wall)) {
    throw bad_input("--numbers and --wall apply only to mazes");
  }
  const auto* cave = std::get_if<Cave>(&subject_);
  const bool has_level = cave != nullptr && cave->depth == 1;
  check_level(style_, is_maze, has_level);
  if (!is_maze && style_.physical.worksheet) throw bad_input("--worksheet applies only to mazes");
  if (style_.physical.cell && style_.physical.width)
    throw bad_input("--cell and --width both give the size; leave one out");
  if (!is_maze && uses_tiles(style_)) throw bad_input("--tileset applies only to mazes");
  if (style_.wash &&
      (!is_maze || style_.wash->size() != std::get<Maze>(subject_).grid().cell_count())) {
    throw bad_input("a wash needs a maze, and one color for each of its cells");
  }
  if (animation_ && (animation_->most_frames == 0 || !(animation_->frames_per_second > 0))) {
    throw bad_input("--frames and --fps must be more than 0");
  }
  check_colors(style_, is_maze || (has_level && has_coloring(style_)));
  check_tiles(style_);
  if (is_maze) check_tiles_fit(std::get<Maze>(subject_), style_);
}

Figure::Figure(Subject subject, Style style, Findings findings)
    : Figure(std::move(subject), std::move(style)) {
  findings_->value = std::move(findings);
}

void Figure::play(const FrameSink& sink, const Context& context) const {
  if (animation_ && !style_.plot) {
    animation_->produce(*this, animation_->most_frames, sink, context);
  } else {
    sink({*this});
  }
}

std::vector<Census> Figure::history(const Context& context) const {
  if (!animation_ || !animation_->history || !std::holds_alternative<Pattern>(subject_)) {
    throw bad_input("csv and --plot show a population over time, which only mizmaze life has");
  }
  return animation_->history(*this, context);
}

const Findings& Figure::findings(const Context& context) const {
  const std::scoped_lock lock(findings_->mutex);
  if (!findings_->value) {
    const auto* maze = std::get_if<Maze>(&subject_);
    const auto* cave = std::get_if<Cave>(&subject_);
    if (maze != nullptr) {
      findings_->value = find_for_style(*maze, style_, context);
    } else {
      findings_->value = cave != nullptr ? find_for_style(*cave, style_, context) : Findings{};
    }
  }
  return *findings_->value;
}

}  // namespace mizmaze
