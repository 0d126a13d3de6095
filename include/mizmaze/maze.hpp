#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mizmaze/bit_plane.hpp"
#include "mizmaze/ends.hpp"
#include "mizmaze/grid.hpp"

namespace mizmaze {

/// A square cell whose straight corridor crosses over a tunnel. The tunnel joins the two cells
/// beside it, whose edges to the bridge stay walls.
struct Bridge {
  CellId cell = 0;
  bool tunnel_runs_east = false;

  bool operator==(const Bridge&) const = default;
};

/// A grid, and a bit for each of its edges: passage or wall.
class Maze {
 public:
  /// All walls stand.
  explicit Maze(Grid grid);

  const Grid& grid() const { return grid_; }

  bool is_open(EdgeId edge) const;
  void set_open(EdgeId edge, bool open = true);

  /// The storage. On a lattice, row `2y` holds the edges to the east of row y's cells, and row
  /// `2y + 1` those to their south; other grids have all edges in one row. A bit for an edge that
  /// the grid lacks must stay clear.
  BitPlane& passages() { return passages_; }
  const BitPlane& passages() const { return passages_; }

  /// In the order of their cells.
  std::vector<Bridge>& bridges() { return bridges_; }
  const std::vector<Bridge>& bridges() const { return bridges_; }

  Ends& ends() { return ends_; }
  const Ends& ends() const { return ends_; }

  bool operator==(const Maze&) const = default;

 private:
  Grid grid_;
  BitPlane passages_;
  std::vector<Bridge> bridges_;
  Ends ends_;
};

}  // namespace mizmaze
