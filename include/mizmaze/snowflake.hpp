#pragma once

#include <cstdint>
#include <vector>

#include "mizmaze/cells.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

enum class SnowflakeModel : std::uint8_t { Hao, Packard, Reiter, Gravner };

/// The cells are hexagons, kept row by row as a square of side 2 * radius + 1 in which a cell does
/// not touch those to its northeast and southwest.
struct Crystal {
  std::uint32_t steps = 0;
  /// 0 for water, 1 for the first cell, and n + 1 for a cell that last froze in step n.
  std::vector<std::uint32_t> frozen_at;
  /// From the thinnest ice at 1 to the thickest at 65535; 0 for water.
  std::vector<std::uint16_t> thickness;

  bool operator==(const Crystal&) const = default;
};

/// One flake, or a sheet of them.
class Snowflake {
 public:
  /// Throws if the crystals do not have that radius.
  Snowflake(SnowflakeModel model, std::uint32_t radius, Seed seed, std::vector<Crystal> crystals);

  SnowflakeModel model() const { return model_; }
  std::uint32_t radius() const { return radius_; }
  std::uint32_t side() const { return 2 * radius_ + 1; }
  /// Crystal i grew from `seed() + i`.
  Seed seed() const { return seed_; }
  const std::vector<Crystal>& crystals() const { return crystals_; }
  /// How many flakes go across and down.
  Size sheet() const;
  /// 1 is ice. The squares of a sheet's flakes lie side by side.
  const Cells& cells() const { return cells_; }

  bool operator==(const Snowflake&) const = default;

 private:
  SnowflakeModel model_;
  std::uint32_t radius_;
  Seed seed_;
  std::vector<Crystal> crystals_;
  Cells cells_{Size{1, 1}};
};

}  // namespace mizmaze
