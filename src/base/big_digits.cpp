#include "base/big_digits.hpp"

#include <tommath.h>

#include <new>

namespace mizmaze {
namespace {

constexpr int kDecimal = 10;

/// With sound arguments, LibTomMath fails only for want of memory.
void check_digits(mp_err status) {
  if (status != MP_OKAY) throw std::bad_alloc();
}

}  // namespace

/// The number in LibTomMath's form.
class BigDigits::Held : public BigDigits {
 public:
  explicit Held(const BigInt& number = {}) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-static-cast-downcast): there is no other kind.
    const auto* large = static_cast<const Held*>(number.large_.get());
    check_digits(large != nullptr ? mp_init_copy(&digits, &large->digits)
                                  : mp_init_i64(&digits, number.small_));
  }
  Held(const Held&) = delete;
  Held& operator=(const Held&) = delete;
  ~Held() { mp_clear(&digits); }

  static BigInt number_of(std::shared_ptr<Held> result) {
    const mp_int* value = &result->digits;
    const Held if_small(mp_get_i64(value));
    if (mp_cmp(value, &if_small.digits) == MP_EQ) return mp_get_i64(value);
    result->is_negative = value->sign == MP_NEG;
    result->bit_width = mp_count_bits(value);
    result->lowest_bits = mp_get_mag_u64(value);
    result->nearest = mp_get_double(value);
    BigInt number;
    number.large_ = std::move(result);
    return number;
  }

  mp_int digits{};
};

BigInt BigDigits::compute(Operation operation, const BigInt& a, const BigInt& b) {
  const Held left(a);
  const Held right(b);
  auto result = std::make_shared<Held>();
  const auto apply = [&] {
    switch (operation) {
      case Operation::Add:
        return mp_add(&left.digits, &right.digits, &result->digits);
      case Operation::Subtract:
        return mp_sub(&left.digits, &right.digits, &result->digits);
      case Operation::Multiply:
        return mp_mul(&left.digits, &right.digits, &result->digits);
      case Operation::Divide:
        return mp_div(&left.digits, &right.digits, &result->digits, nullptr);
      case Operation::ShiftLeft:
        return mp_mul_2d(&left.digits, static_cast<int>(b.small_), &result->digits);
      case Operation::ShiftRight:
        break;
    }
    return mp_signed_rsh(&left.digits, static_cast<int>(b.small_), &result->digits);
  };
  check_digits(apply());
  return Held::number_of(std::move(result));
}

BigInt BigDigits::parse(std::string_view decimal) {
  auto result = std::make_shared<Held>();
  check_digits(mp_read_radix(&result->digits, std::string(decimal).c_str(), kDecimal));
  return Held::number_of(std::move(result));
}

std::string BigDigits::decimal_of(const BigInt& number) {
  // A decimal digit holds more than three bits.
  std::string text(static_cast<std::size_t>(number.bit_width() / 3 + 3), '\0');
  const Held held(number);
  check_digits(mp_to_radix(&held.digits, text.data(), text.size(), nullptr, kDecimal));
  text.resize(text.find('\0'));
  return text;
}

}  // namespace mizmaze
