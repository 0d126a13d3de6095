#include "mizmaze/figure.hpp"

#include <mutex>
#include <optional>
#include <utility>

#include "analysis/findings.hpp"
#include "base/errors.hpp"
#include "paint/style_rules.hpp"
#include "paint/tilesets/tilesets.hpp"

namespace mizmaze {

struct Figure::LazyFindings {
  std::mutex mutex;
  std::optional<Findings> value;
};

Figure::Figure(Subject subject, Style style, std::string recipe)
    : subject_(std::move(subject)),
      style_(std::move(style)),
      recipe_(std::move(recipe)),
      findings_(std::make_shared<LazyFindings>()) {
  if (style_.cell == 0U || style_.wall == 0U) {
    throw bad_input("--cell and --wall must be at least 1 pixel");
  }
  const bool is_maze = std::holds_alternative<Maze>(subject_);
  if (!is_maze && (style_.numbers || style_.solve || style_.wall)) {
    throw bad_input("--solve, --numbers and --wall apply only to mazes");
  }
  if (!is_maze && uses_tiles(style_)) throw bad_input("--tileset applies only to mazes");
  check_colors(style_, is_maze);
  check_tiles(style_);
  if (is_maze) check_tiles_fit(std::get<Maze>(subject_), style_);
}

const Findings& Figure::findings(const Context& context) const {
  const std::scoped_lock lock(findings_->mutex);
  if (!findings_->value) {
    const auto* maze = std::get_if<Maze>(&subject_);
    findings_->value = maze != nullptr ? find_for_style(*maze, style_, context) : Findings{};
  }
  return *findings_->value;
}

}  // namespace mizmaze
