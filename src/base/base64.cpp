#include "base/base64.hpp"

#include <cstdint>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

constexpr std::string_view kBase64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string to_base64(std::string_view bytes) {
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < group.size(); ++i)
      bits |= std::uint32_t{static_cast<unsigned char>(group[i])} << (16 - 8 * i);
    for (std::size_t i = 0; i < 4; ++i)
      text += i <= group.size() ? kBase64Digits[(bits >> (18 - 6 * i)) & 63] : '=';
  }
  return text;
}

std::string from_base64(std::string_view text) {
  std::string bytes;
  std::uint32_t bits = 0;
  int bit_count = 0;
  for (const char c : text) {
    if (is_space(c) || c == '=') continue;
    const std::size_t digit = kBase64Digits.find(c);
    if (digit == std::string_view::npos)
      throw bad_input("{} is not a base 64 digit", in_quotes({&c, 1}));
    bits = bits << 6 | static_cast<std::uint32_t>(digit);
    bit_count += 6;
    if (bit_count < 8) continue;
    bit_count -= 8;
    bytes += static_cast<char>(bits >> bit_count);
  }
  return bytes;
}

}  // namespace mizmaze
