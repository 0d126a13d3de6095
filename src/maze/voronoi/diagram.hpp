#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "grid/point.hpp"
#include "mizmaze/geometry.hpp"

namespace mizmaze {

/// The Voronoi cells of sites in polygon units, one at a time. Each is cut out by its near
/// neighbors with an exact test, so all cells agree on who touches whom.
class VoronoiDiagram {
 public:
  /// Stands for the neighbor of a cell that reaches more than seven units from its site.
  static constexpr std::uint32_t kFarAway = std::numeric_limits<std::uint32_t>::max();

  struct Neighbor {
    /// From the cell's own site.
    Position offset;
    std::uint32_t site;
  };

  /// The sites must outlive this. A site that is there twice does not bound its twin.
  explicit VoronoiDiagram(std::span<const Position> sites);

  /// Clockwise.
  void find_neighbors(std::uint32_t site, std::vector<Neighbor>& neighbors) const;

 private:
  std::span<const std::uint32_t> sites_in(std::int64_t column, std::int64_t row) const;

  std::span<const Position> sites_;
  /// The sites are sorted into squares of one unit, row by row from this corner.
  Position corner_;
  Position squares_;
  std::vector<std::uint32_t> first_in_square_;
  std::vector<std::uint32_t> sorted_;
};

/// The corner that a cell has between two neighbors. All three are measured from its site.
Point corner_between(Position first, Position second);

}  // namespace mizmaze
