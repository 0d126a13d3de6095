#include "mizmaze/figure.hpp"

#include <mutex>
#include <optional>
#include <utility>

#include "analysis/set_numbers.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"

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
  if (!std::holds_alternative<Maze>(subject_) && (style_.numbers || style_.wall)) {
    throw bad_input("--numbers and --wall apply only to mazes");
  }
}

const Findings& Figure::findings(const Context& /*context*/) const {
  const std::scoped_lock lock(findings_->mutex);
  if (!findings_->value) {
    Findings findings;
    if (style_.numbers) {
      const Maze& maze = std::get<Maze>(subject_);
      limits::check_cells(maze.grid().cell_count(), limits::kVectorCells, "--numbers");
      findings.number = set_numbers(maze);
    }
    findings_->value = std::move(findings);
  }
  return *findings_->value;
}

}  // namespace mizmaze
