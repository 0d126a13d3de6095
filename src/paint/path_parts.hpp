#pragma once

#include <cstddef>
#include <vector>

#include "paint/scene.hpp"

namespace mizmaze {

/// Some whole subpaths that follow each other in a path.
struct PathPart {
  std::size_t first_verb = 0;
  std::size_t verbs = 0;
  std::size_t first_point = 0;
  std::size_t points = 0;
  /// No point lies above or below these.
  double top = 0;
  double bottom = 0;
  /// Whether all of it is level or upright lines.
  bool is_rectilinear = true;
};

/// Cuts a path into small parts, so that a strip of the picture can leave out those far from it.
std::vector<PathPart> parts_of(const Path& path);

}  // namespace mizmaze
