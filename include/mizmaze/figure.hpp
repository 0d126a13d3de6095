#pragma once

#include <memory>
#include <string>
#include <variant>

#include "mizmaze/automaton.hpp"
#include "mizmaze/cave.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/findings.hpp"
#include "mizmaze/maze.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

using Subject = std::variant<Maze, Cave, Pattern, Elementary>;

/// Something that was made or read, with its looks: what every output is written from.
class Figure {
 public:
  /// `recipe` is the JSON that travels in the outputs. Throws if the style does not suit the
  /// subject.
  explicit Figure(Subject subject, Style style = {}, std::string recipe = {});

  const Subject& subject() const { return subject_; }
  const Style& style() const { return style_; }
  const std::string& recipe() const { return recipe_; }
  /// Worked out when first asked for, since outputs that hold only the cells never ask.
  const Findings& findings(const Context& context = {}) const;

 private:
  struct LazyFindings;

  Subject subject_;
  Style style_;
  std::string recipe_;
  std::shared_ptr<LazyFindings> findings_;
};

}  // namespace mizmaze
