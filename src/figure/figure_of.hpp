#pragma once

#include "mizmaze/figure.hpp"

namespace mizmaze {

/// A figure whose subject is known to be a `Kind`, which is what that subject's own painters take.
/// It is a pair of pointers, to be passed by value.
template <typename Kind>
class FigureOf {
 public:
  /// `subject` is the one that the figure holds.
  FigureOf(const Figure& figure, const Kind& subject) : figure_(&figure), subject_(&subject) {}

  const Kind& subject() const { return *subject_; }
  const Style& style() const { return figure_->style(); }
  // NOLINTNEXTLINE(google-explicit-constructor,misc-explicit-constructor): it is a figure.
  operator const Figure&() const { return *figure_; }

 private:
  const Figure* figure_;
  const Kind* subject_;
};

using MazeFigure = FigureOf<Maze>;
using CaveFigure = FigureOf<Cave>;
using DungeonFigure = FigureOf<Dungeon>;
using LifeFigure = FigureOf<Pattern>;

}  // namespace mizmaze
