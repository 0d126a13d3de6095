#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mizmaze/bit_plane.hpp"
#include "mizmaze/cave.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/geometry.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

/// `count` steps of the cave rule. A cell becomes wall if the 3x3 block around it has at least `r1`
/// walls, or if the 5x5 block without its corners has at most `r2`. A negative `r2` never holds.
struct CavePass {
  int r1 = 5;
  int r2 = -1;
  std::uint32_t count = 1;

  bool operator==(const CavePass&) const = default;
};

/// What lies at the sides that do not wrap.
enum class CaveEdge : std::uint8_t {
  Sealed,  ///< The outer ring is always wall, and cells off the map count as floor.
  Solid,   ///< There is no fixed ring, and cells off the map count as wall.
};

/// What to do about floor that is not one region.
enum class Connect : std::uint8_t {
  Tunnel,   ///< Fill regions of under 16 cells, and join all others by tunnels.
  Largest,  ///< Wall up all but the largest region.
  Retry,    ///< Start over until the map is one region.
  None,
};

/// What may be built where the jump alone is not enough.
enum class Aids : std::uint8_t { Both, Platforms, Ladders };

struct SideOnOptions {
  Jump jump;
  Aids aids = Aids::Both;
};

struct CaveOptions {
  Size size{60, 30};
  /// With more than one slice, the cave is a volume, and the rule counts in three dimensions.
  std::uint32_t depth = 1;
  Seed seed = 0;
  /// The percentage of cells that start as wall.
  double fill = 40;
  /// How far that percentage drifts either way across the map, which gives halls and massifs.
  double variation = 0;
  /// Walls to start from, in place of `size`, `seed` and `fill`.
  std::optional<BitPlane> from;
  /// Rows to clear across the middle before the first pass.
  std::uint32_t strip = 0;
  std::vector<CavePass> passes{{5, 2, 4}, {5, -1, 3}};
  CaveEdge edge = CaveEdge::Sealed;
  Wrap wrap = Wrap::None;
  Connect connect = Connect::Tunnel;
  /// With any `connect` but `None`: start over while floor is under this percentage of all cells.
  /// Left out, 15 for tunnels in a random map and 5 in a volume, and else 0.
  std::optional<double> min_open;
  /// With any `connect` but `None`: a square body of this side can walk to every floor cell.
  std::uint32_t min_width = 1;
  /// The most maps to try. Left out, it falls with the size, so that failure comes soon.
  std::optional<std::uint32_t> tries;
  /// Swaps wall and floor, last of all.
  bool invert = false;
  /// At most one of these. Both need a flat, connected map that neither wraps nor is inverted.
  std::optional<SideOnOptions> side_on;
  std::optional<Arena> arena;
};

Cave make_cave(const CaveOptions& options, const Context& context = {});

}  // namespace mizmaze
