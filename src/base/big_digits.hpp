#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "mizmaze/big_int.hpp"

namespace mizmaze {

/// A number that does not fit 64 bits. Only the first three functions need a library.
class BigDigits {
 public:
  enum class Operation : std::uint8_t { Add, Subtract, Multiply, Divide, ShiftLeft, ShiftRight };

  static BigInt compute(Operation operation, const BigInt& a, const BigInt& b);
  static BigInt parse(std::string_view decimal);
  static std::string decimal_of(const BigInt& number);

  bool is_negative = false;
  int bit_width = 0;
  /// Without the sign.
  std::uint64_t lowest_bits = 0;
  double nearest = 0;

 private:
  class Held;
};

}  // namespace mizmaze
