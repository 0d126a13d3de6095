#pragma once

#include <cstdint>
#include <vector>

#include "maze/solids/body.hpp"
#include "mizmaze/maze.hpp"

namespace mizmaze {

/// A polygon of a solid maze's surface, counterclockwise from outside.
struct SolidFace {
  enum class Kind : std::uint8_t {
    Room,     ///< The floor in the middle of a cell.
    Doorway,  ///< The floor between that and an open side.
    Top,      ///< Of a wall or a post.
    Flank,    ///< Its first two corners are its foot.
    Lid,      ///< A cylinder's end.
  };

  Kind kind;
  CellId cell;
  /// The side of the cell that it belongs to.
  unsigned side;
  std::vector<SpacePoint> corners;
};

/// A closed surface, in which faces that meet have exactly the same corners. The walls' thickness
/// and height are in the tiling's units.
std::vector<SolidFace> solid_faces(const Maze& maze, const Body& body, double thickness,
                                   double height);

/// The thickest that leaves the passages open.
double thickest_solid_wall(const Grid& grid);

}  // namespace mizmaze
