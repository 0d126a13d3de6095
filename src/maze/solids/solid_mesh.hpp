#pragma once

#include <vector>

#include "draw/space.hpp"
#include "mizmaze/maze.hpp"
#include "mizmaze/physical.hpp"

namespace mizmaze {

/// A maze on a cylinder, a cube or a sphere, in millimeters, standing on z = 0. Its start is a pit
/// and its goal a peak. Throws if its walls or corridors are too narrow to print.
std::vector<SpaceTriangle> solid_mesh(const Maze& maze, const PhysicalOptions& physical);

}  // namespace mizmaze
