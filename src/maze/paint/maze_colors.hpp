#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "draw/cell_colors.hpp"
#include "draw/style_rules.hpp"
#include "figure/figure_of.hpp"
#include "maze/paint/square_floor.hpp"
#include "maze/paint/wall_colors.hpp"
#include "maze/paint/ways.hpp"

namespace mizmaze {

/// The color of each part of a maze, for every kind of picture. The figure must outlive this.
class MazeColors {
 public:
  MazeColors(MazeFigure figure, const Context& context);

  /// Whether there is only floor and wall, each in one color.
  bool is_plain() const { return !has_coloring(style_) && !style_.numbers; }
  /// Whether a coloring gave these their colors, so that a tileset must not use its own.
  bool colors_cell(CellId cell) const { return cells_.is_colored(cell); }
  bool colors_walls() const { return has_wall_coloring(style_); }

  Color background() const { return plain_colors(style_).background; }
  Color ink() const { return walls_.ink(); }
  Color cell(CellId cell) const { return cells_.cell(cell); }

  Color passage(CellId from, CellId to, double t = 0.5) const {
    return cells_.passage(from, to, t);
  }
  const WallColors& walls() const { return walls_; }
  const CellMarks& marks() const { return marks_; }

  /// On a grid of squares, the floor whose blocks are read: at first the lowest.
  const SquareFloor& floor() const { return *floor_; }
  void go_to_floor(std::uint32_t floor) { floor_.emplace(maze_, floor); }

  /// A block of a square maze's block form: a cell, a passage, a wall or a post. A passage is taken
  /// a fraction `t` of the way east or south through it.
  Color block(std::uint32_t x, std::uint32_t y, double t = 0.5) const;
  /// Likewise, for pictures too coarse for shapes: marks fill the blocks that they lie on.
  Color marked_block(std::uint32_t x, std::uint32_t y, double t = 0.5) const;

  /// What a legend shows. They refer to this object.
  std::vector<Key> keys() const;

 private:
  Color post(std::uint32_t x, std::uint32_t y) const;

  const Style& style_;
  const Maze& maze_;
  std::optional<SquareFloor> floor_;
  CellColors cells_;
  WallColors walls_;
  CellMarks marks_;
};

}  // namespace mizmaze
