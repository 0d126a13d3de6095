#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/block_form.hpp"
#include "mizmaze/figure.hpp"
#include "paint/cell_colors.hpp"
#include "paint/style_rules.hpp"
#include "paint/wall_colors.hpp"

namespace mizmaze {

/// The color of each part of a maze, for every kind of picture. The figure must outlive this.
class MazeColors {
 public:
  MazeColors(const Figure& figure, const Context& context);

  /// Whether there is only floor and wall, each in one color.
  bool is_plain() const { return !has_coloring(style_) && !style_.numbers; }
  /// Whether a coloring gave these their colors, so that a tileset must not use its own.
  bool colors_cell(CellId cell) const { return cells_.is_colored(cell); }
  bool colors_walls() const { return has_wall_coloring(style_); }

  Color background() const { return plain_colors(style_).background; }
  Color ink() const { return walls_.ink(); }
  Color cell(CellId cell) const { return cells_.cell(cell); }

  /// A block of a square maze's block form: a cell, a passage, a wall or a post. A passage is taken
  /// a fraction `t` of the way east or south through it.
  Color block(std::uint32_t x, std::uint32_t y, double t = 0.5) const;
  void read_blocks(std::uint32_t y, std::span<Color> row) const;

  /// What a legend shows. They refer to this object.
  std::vector<Key> keys() const;

 private:
  /// The cells on either side of an edge's block, across a seam if need be.
  struct Sides {
    CellId before;
    CellId after;
    EdgeId edge;
  };

  Sides sides_of(std::uint32_t x, std::uint32_t y) const;
  CornerId corner_at(std::uint32_t x, std::uint32_t y) const;
  Color post(std::uint32_t x, std::uint32_t y) const;

  const Style& style_;
  Grid grid_;
  BlockForm blocks_;
  CellColors cells_;
  WallColors walls_;
};

}  // namespace mizmaze
