#include "mizmaze/figure.hpp"

#include <mutex>
#include <optional>
#include <utility>

#include "analysis/findings.hpp"
#include "base/errors.hpp"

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
  const bool is_for_mazes = style_.numbers || style_.wall || style_.color != Coloring::None ||
                            style_.shade != Shade::None || style_.wall_color != WallColoring::None;
  if (is_for_mazes && !std::holds_alternative<Maze>(subject_)) {
    throw bad_input("--numbers, --wall and the colorings apply only to mazes");
  }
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
