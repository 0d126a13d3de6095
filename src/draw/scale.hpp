#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "mizmaze/grid.hpp"

namespace mizmaze {

/// Spreads the values of a skewed field over 0 to 1, by a mix of logarithm and rank. The logarithm
/// keeps the few high values apart, and the rank keeps the many low ones from sharing one color.
class SkewedScale {
 public:
  SkewedScale() = default;
  /// Values up to `least` lie at 0.
  SkewedScale(const Field& field, std::int32_t least, double rank_share);

  /// The value must not be negative.
  double operator()(std::int32_t value) const { return positions_[bin_of(value)]; }

  std::int32_t least() const { return least_; }
  std::int32_t most() const { return most_; }
  /// How many entries of the field have no value.
  std::uint64_t gaps() const { return gaps_; }

 private:
  static constexpr int kBitsInOctave = 6;
  static constexpr std::size_t kBins = 32 << kBitsInOctave;

  /// A float's exponent and the top of its fraction make a logarithm, which keeps the table small
  /// however high the values go.
  static std::size_t bin_of(std::int32_t value) {
    constexpr int kFractionBits = 23;
    const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(value) + 1);
    return (bits - std::bit_cast<std::uint32_t>(1.0F)) >> (kFractionBits - kBitsInOctave);
  }

  std::array<float, kBins> positions_{};
  std::int32_t least_ = 0;
  std::int32_t most_ = 0;
  std::uint64_t gaps_ = 0;
};

}  // namespace mizmaze
