#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mizmaze/bit_plane.hpp"
#include "mizmaze/geometry.hpp"

namespace mizmaze {

/// A rectangle of cells, each in one of 2 to 256 states. Plane i holds bit i of every state.
class Cells {
 public:
  static constexpr unsigned kMostStates = 256;

  /// All cells start in state 0. Throws if the size is over the limits.
  explicit Cells(Size size, unsigned states = 2);
  /// Two states.
  explicit Cells(BitPlane bits);

  Size size() const { return planes_.front().size(); }
  std::uint32_t width() const { return size().width; }
  std::uint32_t height() const { return size().height; }
  unsigned states() const { return states_; }

  std::uint8_t get(std::uint32_t x, std::uint32_t y) const;
  void set(std::uint32_t x, std::uint32_t y, std::uint8_t state);
  /// Fills `states`, which must be as long as the width, with one byte for each cell of a row.
  void read_row(std::uint32_t y, std::span<std::uint8_t> states) const;
  /// The number of cells that are not in state 0.
  std::uint64_t population() const;

  std::span<BitPlane> planes() { return planes_; }
  std::span<const BitPlane> planes() const { return planes_; }

  bool operator==(const Cells&) const = default;

 private:
  unsigned states_;
  std::vector<BitPlane> planes_;
};

}  // namespace mizmaze
