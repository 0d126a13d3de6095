#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mizmaze/figure.hpp"

namespace mizmaze {

/// The color of each part of a maze, for every kind of picture. The figure must outlive this.
class MazeColors {
 public:
  MazeColors(const Figure& figure, const Context& context);

  /// Whether there is only floor and wall, each in one color.
  bool is_plain() const { return findings_.number.empty(); }
  /// Whether a coloring gave these their colors, so that a tileset must not use its own.
  bool colors_cell(CellId cell) const { return !is_plain() && this->cell(cell) != background(); }
  bool colors_walls() const { return false; }

  Color background() const { return {255, 255, 255}; }
  Color ink() const { return {}; }
  Color cell(CellId cell) const;

  /// A block of a square maze's block form: a cell, a passage, a wall or a post.
  Color block(std::uint32_t x, std::uint32_t y) const;
  void read_blocks(std::uint32_t y, std::span<Color> row) const;

 private:
  const Maze& maze_;
  const Findings& findings_;
  /// By set number. A cell that is still alone stays white.
  std::vector<Color> set_colors_;
};

}  // namespace mizmaze
