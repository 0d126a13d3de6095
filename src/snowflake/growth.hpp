#pragma once

#include <cstdint>
#include <vector>

#include "mizmaze/make_snowflake.hpp"
#include "snowflake/hex_field.hpp"

namespace mizmaze {

/// What every model keeps of its ice, for each cell of its field.
struct Growth {
  /// The field reaches `margin` cells beyond the radius.
  Growth(const SnowflakeOptions& options, int margin, bool is_symmetric);

  /// Starts the next step, unless the ice has reached the radius, used its steps or long stood
  /// still.
  bool next_step(const Context& context);
  void freeze(HexField::Index cell);
  bool is_ice(HexField::Index cell) const { return frozen_at[cell] != 0; }
  /// `mass` is the thickness of each cell, in any unit.
  Crystal crystal(const std::vector<float>& mass) const;
  /// For models without mass: the longer ago the growing front passed a cell, the thicker.
  std::vector<float> ages() const;

  int radius;
  std::uint32_t most_steps;
  HexField field;
  std::vector<std::uint32_t> frozen_at;
  std::uint32_t step = 0;
  std::uint32_t last_freeze = 0;
  /// The farthest ring that has had ice.
  int reach = 0;
};

/// How far the vapor reaches beyond the largest flake.
constexpr int vapor_margin(std::uint32_t radius) {
  return static_cast<int>(radius / 8 + 2);
}

// The options have been checked, and what was left out of them filled in.
Crystal grow_by_rings(const SnowflakeOptions& options, const Context& context);
Crystal grow_reiter(const SnowflakeOptions& options, const Context& context);
Crystal grow_gravner(const SnowflakeOptions& options, const Context& context);

}  // namespace mizmaze
