#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace mizmaze {

class BigDigits;

/// A whole number of any size. One that fits 64 bits takes no memory of its own.
class BigInt {
 public:
  BigInt() = default;
  template <std::integral Integer>
  BigInt(Integer value)  // NOLINT(google-explicit-constructor,misc-explicit-constructor)
      : small_(static_cast<std::int64_t>(value)) {
    if (value > 0 && small_ < 0) *this = from_unsigned(static_cast<std::uint64_t>(value));
  }

  /// Decimal digits, perhaps after a minus; empty for anything else.
  static std::optional<BigInt> parse(std::string_view text);
  /// Rounded down. The number must be finite.
  static BigInt from_double(double number);

  std::string to_string() const;
  double to_double() const;
  /// These are empty if it does not fit.
  std::optional<std::int64_t> to_int64() const {
    return large_ ? std::nullopt : std::optional(small_);
  }
  std::optional<std::uint64_t> to_uint64() const;

  bool is_odd() const;
  /// The number of binary digits, without the sign.
  int bit_width() const;

  friend BigInt operator+(const BigInt& a, const BigInt& b);
  friend BigInt operator-(const BigInt& a, const BigInt& b);
  friend BigInt operator*(const BigInt& a, const BigInt& b);
  /// Rounds toward zero. `b` must not be 0.
  friend BigInt operator/(const BigInt& a, const BigInt& b);
  friend BigInt operator%(const BigInt& a, const BigInt& b) { return a - a / b * b; }
  friend BigInt operator<<(const BigInt& a, int digits);
  /// Rounds down.
  friend BigInt operator>>(const BigInt& a, int digits);
  BigInt operator-() const { return BigInt() - *this; }
  BigInt& operator+=(const BigInt& other) { return *this = *this + other; }
  BigInt& operator-=(const BigInt& other) { return *this = *this - other; }

  friend std::strong_ordering operator<=>(const BigInt& a, const BigInt& b) {
    return a.large_ || b.large_ ? compare_large(a, b) : a.small_ <=> b.small_;
  }
  friend bool operator==(const BigInt& a, const BigInt& b) { return std::is_eq(a <=> b); }

 private:
  friend class BigDigits;

  static BigInt from_unsigned(std::uint64_t value);
  static std::strong_ordering compare_large(const BigInt& a, const BigInt& b);

  std::int64_t small_ = 0;
  /// Takes the place of `small_` if, and only if, the number does not fit there.
  std::shared_ptr<const BigDigits> large_;
};

/// A cell of the plane, however far out.
struct BigPosition {
  BigInt x;
  BigInt y;

  bool operator==(const BigPosition&) const = default;
};

struct BigBounds {
  /// The top left cell.
  BigPosition corner;
  BigInt width;
  BigInt height;

  BigInt area() const { return width * height; }
  bool operator==(const BigBounds&) const = default;
};

}  // namespace mizmaze
