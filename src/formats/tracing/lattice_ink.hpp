#pragma once

#include "formats/tracing/lattice_lines.hpp"

namespace mizmaze::tracing {

/// How much ink each part of a lattice has. Parts are named as in a maze's block form: cell x,y is
/// block 2x+1,2y+1, and posts are at even places.
class LatticeInk {
 public:
  /// All three must outlive this.
  LatticeInk(const BytePlane& pixels, const LatticeLines& columns, const LatticeLines& rows)
      : pixels_(pixels), columns_(columns), rows_(rows) {}

  /// The share of a wall's length that is drawn; empty if a blot hides nearly all of it.
  std::optional<double> wall_cover(Pixel block) const;
  /// The share of a wall's length that has ink right on its line.
  double exact_cover(Pixel block) const;
  /// Whether a wall that is drawn runs aslant, as a hexagon's sides do.
  bool is_aslant(Pixel block) const;
  /// Whether walls are thick, and this one is at most a line along the edge of its place.
  bool is_hollow(Pixel block) const;
  /// Whether two lines run right through a cell that way, with a clear lane between them.
  bool has_rails(Pixel block, Pixel way) const;
  /// Whether a wall is drawn near both its ends, whatever lies between.
  bool has_stubs(Pixel block) const;
  bool has_post(Pixel block) const;
  /// The share of wall in the middle of a cell, and in all of it.
  double cover_of_middle(Pixel block) const { return cover_of_cell(block, 0.27); }
  double cover_of_whole(Pixel block) const { return cover_of_cell(block, 0.08); }

 private:
  double cover_of_cell(Pixel block, double inset) const;

  const BytePlane& pixels_;
  const LatticeLines& columns_;
  const LatticeLines& rows_;
};

}  // namespace mizmaze::tracing
