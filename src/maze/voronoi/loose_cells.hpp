#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "grid/polygons.hpp"
#include "grid/vectors.hpp"

namespace mizmaze {

/// Polygons while they are being put together, in the grid's units.
class LooseCells {
 public:
  using Ring = std::vector<std::uint32_t>;

  std::uint32_t add_corner(Point place) {
    corners_.push_back(place);
    return static_cast<std::uint32_t>(corners_.size() - 1);
  }
  void add(Ring ring) { rings_.push_back(std::move(ring)); }
  double distance(std::uint32_t from, std::uint32_t to) const {
    return length_of(corners_[to] - corners_[from]);
  }

  /// Joins each cell under this area to the neighbor with which it shares its longest side, and
  /// drops those that have no neighbor.
  void absorb_slivers(double least_area);

  /// Numbered row by row, with corners that are rounded, and kept inside the size.
  Polygons in_rows(Size size) const;

 private:
  Mass mass_of(const Ring& ring) const;

  std::vector<Point> corners_;
  /// One that has been absorbed is empty.
  std::vector<Ring> rings_;
};

}  // namespace mizmaze
