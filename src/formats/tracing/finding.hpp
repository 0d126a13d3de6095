#pragma once

#include "formats/tracing/attempt.hpp"

// How attempts to read one picture are judged and compared.

namespace mizmaze::tracing {

/// An attempt, placed in the photo.
struct Finding {
  Attempt attempt;
  double corridor_width = 0;
  PixelBox box;
  /// The pixels of wall.
  double ink = 0;

  bool has_ends() const { return attempt.has_ends(); }
  bool is_better_than(const Finding& other) const;
};

Finding finding_of(Attempt attempt, const WallGroup& group);
/// Places an attempt in the picture that its own is a part or a reduction of.
void move_to(Attempt& attempt, const Homography& larger);

/// Whether the group's lines end where the floor does. If not, that is a part of the maze, or some
/// chance shape.
bool accounts_for(const Attempt& attempt, const WallGroup& group);
/// Whether a lattice leaves so little unexplained that no other reading is needed.
bool fits_clearly(const Attempt& attempt);
/// Whether the two lie side by side, and neither is a mere key or ornament.
bool is_another_maze(const Finding& one, const Finding& other);

}  // namespace mizmaze::tracing
