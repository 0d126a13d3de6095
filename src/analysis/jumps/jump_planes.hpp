#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "grid/side.hpp"
#include "grid/topology.hpp"
#include "mizmaze/bit_plane.hpp"

// A shortest path need only bend at a *jump point*: a square of floor at a wall's outer corner. A
// *jump* leads to the next one, first along a diagonal and then straight.
//
//     * . . . .      Jumps from the top left reach the jump points a and b,
//     . . . a .      and nothing behind them.
//     . . . . #
//     . . . b .

namespace mizmaze {

/// Finds jumps by scanning 64 squares at a time, along rows and along the rows of a transposed
/// copy.
class JumpPlanes {
 public:
  /// `floor` must have no set bit on its outline.
  explicit JumpPlanes(BitPlane floor);

  const BitPlane& jump_points() const { return jump_points_; }
  bool is_jump_point(CellPosition at) const { return jump_points_.get(at.x, at.y); }

  /// Whether a jump would lead from one square of floor to the other, if that were a jump point.
  bool is_one_jump(CellPosition from, CellPosition to) const;

  /// Calls `land(square)` for each jump point such that no path as short as the jump would touch a
  /// wall or another of them. So if one lands on another, that one also lands on the first.
  template <typename Land>
  void for_each_jump(CellPosition from, const Land& land) const {
    std::array<std::uint32_t, 4> clear{};
    for (const Side side : {North, East, South, West})
      clear[side] = jump_straight(from, side, ~0U, land);
    for (const Side side : {North, East, South, West}) {
      const auto next = static_cast<Side>((side + 1) % clear.size());
      std::uint32_t width = clear[side];
      std::uint32_t next_width = clear[next];
      for (CellPosition at = from; can_go_between(at, side, next);) {
        at = moved(moved(at, side, 1), next, 1);
        if (is_jump_point(at)) {
          land(at);
          break;
        }
        if (width > 0) width = jump_straight(at, side, width, land);
        if (next_width > 0) next_width = jump_straight(at, next, next_width, land);
      }
    }
  }

 private:
  using Words = std::span<const BitPlane::Word>;
  static constexpr std::uint32_t kBits = BitPlane::kWordBits;

  static CellPosition moved(CellPosition at, Side side, std::uint32_t steps) {
    if (side == North) return {at.x, at.y - steps};
    if (side == East) return {at.x + steps, at.y};
    if (side == South) return {at.x, at.y + steps};
    return {at.x - steps, at.y};
  }

  /// The outline ends every scan.
  static std::uint32_t steps_onward(Words stops, std::uint32_t from) {
    std::uint32_t word = (from + 1) / kBits;
    BitPlane::Word bits = stops[word] & (~BitPlane::Word{0} << ((from + 1) % kBits));
    while (bits == 0) bits = stops[++word];
    return word * kBits + std::countr_zero(bits) - from;
  }

  static std::uint32_t steps_back(Words stops, std::uint32_t from) {
    std::uint32_t word = (from - 1) / kBits;
    BitPlane::Word bits = stops[word] & (~BitPlane::Word{0} >> (kBits - 1 - (from - 1) % kBits));
    while (bits == 0) bits = stops[--word];
    return from - (word * kBits + kBits - 1 - std::countl_zero(bits));
  }

  std::uint32_t steps_to_stop(CellPosition at, Side side) const {
    if (side == North) return steps_back(stops_by_column_.row(at.x), at.y);
    if (side == East) return steps_onward(stops_by_row_.row(at.y), at.x);
    if (side == South) return steps_onward(stops_by_column_.row(at.x), at.y);
    return steps_back(stops_by_row_.row(at.y), at.x);
  }

  /// Looks so many squares far, and returns how many of them are clear.
  template <typename Land>
  std::uint32_t jump_straight(CellPosition at, Side side, std::uint32_t most,
                              const Land& land) const {
    const std::uint32_t steps = steps_to_stop(at, side);
    if (steps > most) return most;
    if (const CellPosition stop = moved(at, side, steps); is_floor(stop)) land(stop);
    return steps - 1;
  }

  bool is_floor(CellPosition at) const { return floor_.get(at.x, at.y); }

  bool can_go_between(CellPosition at, Side one, Side other) const {
    const CellPosition ahead = moved(at, one, 1);
    return is_floor(ahead) && is_floor(moved(at, other, 1)) && is_floor(moved(ahead, other, 1));
  }

  BitPlane floor_;
  BitPlane jump_points_;
  /// Walls and jump points.
  BitPlane stops_by_row_;
  BitPlane stops_by_column_;
};

}  // namespace mizmaze
