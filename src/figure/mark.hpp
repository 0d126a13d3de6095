#pragma once

#include <vector>

#include "draw/color.hpp"
#include "mizmaze/grid.hpp"

namespace mizmaze {

/// A start, a goal, a spot or a step of the way, with how it shows in text and in coarse pictures.
struct Mark {
  CellId cell;
  char letter;
  Color color;

  static constexpr Mark start(CellId cell) { return {cell, 'S', rgb(0x14804a)}; }
  static constexpr Mark goal(CellId cell) { return {cell, 'G', rgb(0x2352c9)}; }
  static constexpr Mark spot(CellId cell) { return {cell, '$', rgb(0xffc21a)}; }
  bool is_start() const { return letter == 'S'; }
};

using Marks = std::vector<Mark>;

}  // namespace mizmaze
