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

  Color cell(CellId cell) const;
  /// A row of the block form.
  void read_blocks(std::uint32_t y, std::span<Color> row) const;

 private:
  const Maze& maze_;
  const Findings& findings_;
  /// By set number. A cell that is still alone stays white.
  std::vector<Color> set_colors_;
};

}  // namespace mizmaze
