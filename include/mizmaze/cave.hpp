#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "mizmaze/bit_plane.hpp"
#include "mizmaze/ends.hpp"
#include "mizmaze/geometry.hpp"
#include "mizmaze/grid.hpp"

namespace mizmaze {

struct Cave {
  /// A set bit is wall.
  BitPlane walls;
  Wrap wrap = Wrap::None;
  /// The number of slices, whose rows follow each other in `walls`.
  std::uint32_t depth = 1;
  /// Whether wall and floor were swapped, so that pictures show land and sea.
  bool is_inverted = false;
  /// Floor cells, as a map that was read has them. With neither, a level picks its own.
  Ends ends;
  /// Whether it is a drawn maze whose corridors are many squares wide. Its statistics then count
  /// corridors, and it is solved only between ends of its own.
  bool has_corridors = false;

  /// Of one slice.
  Size size() const { return {walls.width(), walls.height() / depth}; }

  bool operator==(const Cave&) const = default;
};

struct WorldSource;

/// The squares just outside a map, where a set bit is wall. The lines above and below take in the
/// corners, so they are two longer than the map is wide.
struct Surroundings {
  std::vector<bool> above, below, left, right;
  /// The world that mizmaze took them from, if any. Shading looks farther into it, and saved files
  /// name it.
  std::shared_ptr<const WorldSource> world;
};

}  // namespace mizmaze
