#pragma once

#include <cstdint>
#include <vector>

#include "analysis/findings.hpp"
#include "draw/color.hpp"
#include "draw/key.hpp"
#include "draw/ramp.hpp"
#include "draw/scale.hpp"

namespace mizmaze {

/// The colors of a maze's floor, on any grid. The coloring picks a row of a table, and the shade a
/// column. The style and the findings must outlive this.
class CellColors {
 public:
  CellColors(const Grid& grid, const Style& style, const Findings& findings);

  Color cell(CellId cell) const { return is_washed(cell) ? washed(cell) : swatch(cell).color(); }
  bool is_colored(CellId cell) const { return is_washed(cell) || &swatch(cell) != &plain_; }
  /// The color a fraction `t` of the way through the passage from one cell to the other.
  Color passage(CellId from, CellId to, double t) const;

  /// They refer to this object.
  std::vector<Key> keys() const;

 private:
  std::vector<Color> choose_hues() const;
  void fill_table(const std::vector<Color>& hues);

  bool is_washed(CellId cell) const { return findings_.wash && (*findings_.wash)[cell].alpha != 0; }
  Color washed(CellId cell) const { return over((*findings_.wash)[cell], swatch(cell).color()); }

  const Swatch& swatch(CellId cell) const;
  const Swatch& entry(std::size_t hue, double darkness) const;
  /// A row of the table; the last is for cells that the coloring has no value for.
  std::size_t hue_of(CellId cell) const;
  /// From 0 to 1.
  double darkness_of(CellId cell) const;
  bool is_off_path(CellId cell) const;

  Key hue_key() const;
  Key shade_key(bool by_depth) const;

  const Style& style_;
  const Findings& findings_;
  std::uint64_t absent_cells_;
  Swatch plain_;
  Ramp ramp_;
  SkewedScale tree_scale_;
  SkewedScale depth_scale_;
  std::int32_t most_distance_ = 0;
  bool has_several_loops_ = false;
  std::size_t shades_ = 1;
  std::vector<Swatch> table_;
  std::vector<std::uint16_t> region_hues_;
  /// By set number, whether a set has more than one cell. Those that are alone stay plain.
  std::vector<bool> is_joined_;
};

}  // namespace mizmaze
