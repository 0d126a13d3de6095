#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "mizmaze/big_int.hpp"
#include "mizmaze/geometry.hpp"

namespace mizmaze {

inline BigInt power_of_two(int exponent) {
  return BigInt(1) << exponent;
}

/// A whole number as people write large ones: `1000000`, `1e6`, `1.5e9`, `10^6` or `2^20`, perhaps
/// after a minus. Empty for anything else, and for more binary digits than `limits::kBigDigits`.
std::optional<BigInt> parse_big(std::string_view text);

/// 1234567 as "1,234,567".
std::string with_commas(const BigInt& number);

/// The nearest number from `least` to `most`.
std::int64_t clamped(const BigInt& number, std::int64_t least, std::int64_t most);

inline BigBounds widened(const Bounds& bounds) {
  return {{bounds.corner.x, bounds.corner.y}, bounds.size.width, bounds.size.height};
}

/// Empty unless the sides fit, and the corner lies so near that no sum of coordinates overflows.
std::optional<Bounds> narrowed(const BigBounds& bounds);
std::optional<Position> narrowed(const BigPosition& position);

/// The sides must fit.
inline Size size_of(const BigBounds& bounds) {
  return narrowed(BigBounds{{}, bounds.width, bounds.height}).value().size;
}

/// The smallest rectangle that holds both. One without cells counts for nothing.
BigBounds covering(const BigBounds& a, const BigBounds& b);
/// 0x0 if they share no cell.
BigBounds overlap_of(const BigBounds& a, const BigBounds& b);
BigBounds with_margin(const BigBounds& bounds, const BigInt& margin);

}  // namespace mizmaze
