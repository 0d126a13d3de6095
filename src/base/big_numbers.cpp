#include "base/big_numbers.hpp"

#include <algorithm>
#include <limits>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

std::optional<BigInt> raised(const BigInt& base, std::string_view exponent) {
  const auto times = parse_unsigned(exponent.substr(exponent.starts_with('+') ? 1 : 0));
  if (!times || *times > limits::kBigDigits) return std::nullopt;
  BigInt power = 1;
  for (std::uint64_t i = 0; i < *times && power.bit_width() <= 2 * limits::kBigDigits; ++i)
    power = power * base;
  return power;
}

/// `1.5e9`.
std::optional<BigInt> parse_scientific(std::string_view mantissa, std::string_view exponent) {
  const std::size_t point = std::min(mantissa.find('.'), mantissa.size());
  const std::string_view decimals = mantissa.substr(std::min(point + 1, mantissa.size()));
  const auto digits = BigInt::parse(std::string(mantissa.substr(0, point)).append(decimals));
  const auto factor = raised(10, exponent);
  const auto divisor = raised(10, std::to_string(decimals.size()));
  if (!digits || !factor || !divisor || *digits * *factor % *divisor != 0) return std::nullopt;
  return *digits * *factor / *divisor;
}

std::optional<BigInt> parse_magnitude(std::string_view text) {
  const std::size_t mark = text.find_first_of("e^");
  if (mark == std::string_view::npos) return BigInt::parse(text);
  if (text[mark] == 'e') return parse_scientific(text.substr(0, mark), text.substr(mark + 1));
  const std::optional<BigInt> base = BigInt::parse(text.substr(0, mark));
  return base ? raised(*base, text.substr(mark + 1)) : std::nullopt;
}

}  // namespace

std::optional<BigInt> parse_big(std::string_view text) {
  if (text.size() > limits::kBigDigits) return std::nullopt;
  const bool is_negative = text.starts_with('-');
  const std::string rest = to_lower(text.substr(is_negative ? 1 : 0));
  if (rest.starts_with('-')) return std::nullopt;
  const std::optional<BigInt> number = parse_magnitude(rest);
  if (!number || number->bit_width() > limits::kBigDigits) return std::nullopt;
  return is_negative ? -*number : *number;
}

std::string with_commas(const BigInt& number) {
  std::string text = number.to_string();
  const std::size_t first = number < 0 ? 1 : 0;
  for (std::size_t end = text.size(); end > first + 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

std::int64_t clamped(const BigInt& number, std::int64_t least, std::int64_t most) {
  return std::clamp(number.to_int64().value_or(number < 0 ? least : most), least, most);
}

std::optional<Position> narrowed(const BigPosition& position) {
  constexpr std::int64_t kFarthest = std::numeric_limits<std::int64_t>::max() / 4;
  const Position near{clamped(position.x, -kFarthest, kFarthest),
                      clamped(position.y, -kFarthest, kFarthest)};
  return position.x == near.x && position.y == near.y ? std::optional(near) : std::nullopt;
}

std::optional<Bounds> narrowed(const BigBounds& bounds) {
  constexpr std::int64_t kLongest = std::numeric_limits<std::uint32_t>::max();
  const std::optional<Position> corner = narrowed(bounds.corner);
  if (!corner || bounds.width > kLongest || bounds.height > kLongest) return std::nullopt;
  return Bounds{*corner,
                {static_cast<std::uint32_t>(clamped(bounds.width, 0, kLongest)),
                 static_cast<std::uint32_t>(clamped(bounds.height, 0, kLongest))}};
}

BigBounds covering(const BigBounds& a, const BigBounds& b) {
  if (a.width == 0 || b.width == 0) return a.width == 0 ? b : a;
  const BigPosition first{std::min(a.corner.x, b.corner.x), std::min(a.corner.y, b.corner.y)};
  return {first, std::max(a.corner.x + a.width, b.corner.x + b.width) - first.x,
          std::max(a.corner.y + a.height, b.corner.y + b.height) - first.y};
}

BigBounds overlap_of(const BigBounds& a, const BigBounds& b) {
  const BigPosition first{std::max(a.corner.x, b.corner.x), std::max(a.corner.y, b.corner.y)};
  const BigBounds shared{first, std::min(a.corner.x + a.width, b.corner.x + b.width) - first.x,
                         std::min(a.corner.y + a.height, b.corner.y + b.height) - first.y};
  return shared.width > 0 && shared.height > 0 ? shared : BigBounds{};
}

BigBounds with_margin(const BigBounds& bounds, const BigInt& margin) {
  return {{bounds.corner.x - margin, bounds.corner.y - margin},
          bounds.width + 2 * margin,
          bounds.height + 2 * margin};
}

}  // namespace mizmaze
