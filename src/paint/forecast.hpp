#pragma once

#include <cstdint>

#include "mizmaze/grid.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

/// What the options tell of a subject before it is made: enough to check the limits of its outputs.
struct Forecast {
  enum class Kind : std::uint8_t {
    Maze,
    Cave,
    Cells,
    HexagonalCells,
    /// A sheet of all elementary rules, with their numbers.
    LabeledCells,
    Snowflake,
  };

  Kind kind = Kind::Cells;
  /// A cave's slices, and the flakes of a sheet, count as floors.
  GridLayout layout;
  bool has_bridges = false;
  /// The fewest frames that its animation can have; 0 if it has none.
  std::uint32_t frames = 0;

  bool is_maze() const { return kind == Kind::Maze; }
  bool is_lattice() const { return layout.kind == GridKind::Square && layout.floors == 1; }
  /// Throws if the subject itself is over the limits.
  std::uint64_t cell_count() const;
  /// As `StateRows` will have it. A maze must be on a lattice.
  Size rows_size() const;
};

struct PictureForecast {
  /// Without a legend.
  Size pixels;
  /// Whether even a PNG of it is drawn from shapes, and not streamed.
  bool needs_shapes = false;
};

/// For a style without a size on paper or a map's tiles. Throws if any picture of that size would
/// be over the limits.
PictureForecast forecast_picture(const Forecast& subject, const Style& style);

}  // namespace mizmaze
