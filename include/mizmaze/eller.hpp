#pragma once

#include <cstdint>
#include <memory>

#include "mizmaze/bit_plane.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

struct EllerOptions {
  std::uint32_t width = 19;
  Seed seed = 0;
  /// As in `MazeOptions`.
  int bias = 0;
  /// None or a ring.
  Wrap wrap = Wrap::None;
};

/// Eller's maze from the top down, in memory that depends only on its width. The height need not be
/// known until the last row. The rows are those of `make_maze` with `Algorithm::Eller`.
class EllerRows {
 public:
  explicit EllerRows(const EllerOptions& options);
  ~EllerRows();

  /// The next row's passages, valid until the next call: a bit for each cell's edge to the east in
  /// row 0, and to the south in row 1. The last row joins all that is still apart, and asking for
  /// another after it throws.
  const BitPlane& next(bool is_last = false);

 private:
  class State;

  std::unique_ptr<State> state_;
};

}  // namespace mizmaze
