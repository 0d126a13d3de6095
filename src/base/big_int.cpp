// Arithmetic in 64 bits where that is safe.

#include "mizmaze/big_int.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "base/big_digits.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

constexpr int kSmallDigits = std::numeric_limits<std::int64_t>::digits;

/// Whether a sum or a difference of two such numbers cannot overflow.
bool is_moderate(const BigInt& number) {
  constexpr std::int64_t kBound = std::int64_t{1} << (kSmallDigits - 1);
  const std::optional<std::int64_t> small = number.to_int64();
  return small && *small > -kBound && *small < kBound;
}

}  // namespace

BigInt BigInt::from_unsigned(std::uint64_t value) {
  return BigDigits::parse(std::to_string(value));
}

std::optional<BigInt> BigInt::parse(std::string_view text) {
  const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
  if (digits.empty() || !contains_only(digits, "0123456789")) return std::nullopt;
  if (const auto small = parse_integer(text)) return *small;
  return BigDigits::parse(text);
}

BigInt BigInt::from_double(double number) {
  constexpr int kPrecision = std::numeric_limits<double>::digits;
  int exponent = 0;
  const BigInt digits =
      static_cast<std::int64_t>(std::ldexp(std::frexp(number, &exponent), kPrecision));
  return exponent > kPrecision ? digits << (exponent - kPrecision)
                               : digits >> (kPrecision - exponent);
}

std::string BigInt::to_string() const {
  return large_ ? BigDigits::decimal_of(*this) : std::to_string(small_);
}

double BigInt::to_double() const {
  return large_ ? large_->nearest : static_cast<double>(small_);
}

std::optional<std::uint64_t> BigInt::to_uint64() const {
  if (*this < 0 || bit_width() > std::numeric_limits<std::uint64_t>::digits) return std::nullopt;
  return large_ ? large_->lowest_bits : static_cast<std::uint64_t>(small_);
}

bool BigInt::is_odd() const {
  return large_ ? large_->lowest_bits % 2 != 0 : small_ % 2 != 0;
}

int BigInt::bit_width() const {
  if (large_) return large_->bit_width;
  const auto bits = static_cast<std::uint64_t>(small_);
  return static_cast<int>(std::bit_width(small_ < 0 ? 0 - bits : bits));
}

std::strong_ordering BigInt::compare_large(const BigInt& a, const BigInt& b) {
  const auto sign_of = [](const BigDigits& number) { return number.is_negative ? -1 : 1; };
  if (!b.large_) return sign_of(*a.large_) <=> 0;
  if (!a.large_) return 0 <=> sign_of(*b.large_);
  return a - b <=> 0;
}

BigInt operator+(const BigInt& a, const BigInt& b) {
  if (is_moderate(a) && is_moderate(b)) return a.small_ + b.small_;
  return BigDigits::compute(BigDigits::Operation::Add, a, b);
}

BigInt operator-(const BigInt& a, const BigInt& b) {
  if (is_moderate(a) && is_moderate(b)) return a.small_ - b.small_;
  return BigDigits::compute(BigDigits::Operation::Subtract, a, b);
}

BigInt operator*(const BigInt& a, const BigInt& b) {
  if (a.bit_width() + b.bit_width() <= kSmallDigits) return a.small_ * b.small_;
  return BigDigits::compute(BigDigits::Operation::Multiply, a, b);
}

BigInt operator/(const BigInt& a, const BigInt& b) {
  if (is_moderate(a) && is_moderate(b)) return a.small_ / b.small_;
  return BigDigits::compute(BigDigits::Operation::Divide, a, b);
}

BigInt operator<<(const BigInt& a, int digits) {
  if (a.bit_width() + digits < kSmallDigits) return a.small_ * (std::int64_t{1} << digits);
  return BigDigits::compute(BigDigits::Operation::ShiftLeft, a, digits);
}

BigInt operator>>(const BigInt& a, int digits) {
  if (!a.large_) return a.small_ >> std::min(digits, kSmallDigits);
  return BigDigits::compute(BigDigits::Operation::ShiftRight, a, digits);
}

}  // namespace mizmaze
