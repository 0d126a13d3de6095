#pragma once

#include <cstdint>

#include "mizmaze/make_cave.hpp"

namespace mizmaze {

/// A random map that is seen from the side grows at half its width, and is then stretched. That
/// gives long caverns, and ground in steps that are wide enough to stand on.
inline bool is_stretched(const CaveOptions& options) {
  return options.side_on && !options.from;
}
BitPlane stretched(const BitPlane& narrow, std::uint32_t width);

/// Gives a connected cave its side view and its ends. Afterward every ledge, which is ground of
/// three cells or more, can be reached from every open cell.
void make_side_on(Cave& cave, const SideOnOptions& options, Seed seed, const Context& context);

/// Throws unless the goal of a side-on level can be reached, and nothing on the way is a trap.
void check_can_be_played(const Cave& cave, const Context& context);

// The two steps of `make_side_on`.

/// Adds platforms and ladders until that promise holds. `ledge` is a cell of one.
void build_aids(Cave& cave, CellId ledge, Aids aids, Seed seed, const Context& context);
/// Takes away those that it holds without.
void prune_aids(Cave& cave, const Context& context);

}  // namespace mizmaze
