#include <algorithm>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/data/netpbm.hpp"
#include "formats/text_input.hpp"

namespace mizmaze {
namespace {

/// P1 to P3 are in decimal digits, and P4 to P6 in bytes: bits, grays and colors in each three.
class NetpbmReader {
 public:
  explicit NetpbmReader(const InputFile& file)
      : name_(file.name),
        rest_(std::string_view(file.content).substr(2)),
        kind_(file.content[1] - '1') {}

  BitPlane read() {
    const std::uint64_t width = take_number();
    const Size size = limits::checked_size(width, take_number(), name_);
    white_ = is_bits() ? 1 : take_number();
    if (white_ == 0 || white_ > 65535)
      throw bad_input("{}: the largest gray must be from 1 to 65535", name_);
    if (is_raw() && !rest_.empty()) rest_.remove_prefix(1);
    // No kind packs more than this, so a header cannot claim memory that the file does not back.
    if (size.area() / 8 > rest_.size()) throw ends_early();

    BitPlane dark(size);
    for (std::uint32_t y = 0; y < size.height; ++y) {
      for (std::uint32_t x = 0; x < size.width; ++x)
        dark.set(x, y, is_bits() ? take_bit(x) : take_shade());
    }
    return dark;
  }

 private:
  bool is_raw() const { return kind_ >= 3; }
  bool is_bits() const { return kind_ % 3 == 0; }
  Error ends_early() const {
    return bad_input("{}: the picture ends before its last pixel", name_);
  }

  unsigned take_byte() {
    if (rest_.empty()) throw ends_early();
    const auto byte = static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(1);
    return byte;
  }

  std::uint64_t take_number(std::size_t most_digits = std::string_view::npos) {
    while (!rest_.empty() && (is_space(rest_.front()) || rest_.front() == '#')) {
      if (take_byte() == '#') take_line(rest_);
    }
    if (rest_.empty()) throw ends_early();
    const std::string_view digits =
        rest_.substr(0, std::min(most_digits, rest_.find_first_not_of("0123456789")));
    const auto number = parse_unsigned(digits);
    if (!number)
      throw bad_input("{}: expected a number, not {}", name_, in_quotes(rest_.substr(0, 12)));
    rest_.remove_prefix(digits.size());
    return *number;
  }

  bool take_bit(std::uint32_t x) {
    if (!is_raw()) return take_number(1) != 0;
    if (x % 8 == 0) bits_ = take_byte();
    return ((bits_ << (x % 8)) & 0x80) != 0;
  }

  std::uint64_t take_sample() {
    if (!is_raw()) return std::min(take_number(), white_);
    const unsigned first = take_byte();
    return white_ < 256 ? first : (first << 8) | take_byte();
  }

  bool take_shade() {
    const std::uint64_t channels = kind_ % 3 == 2 ? 3 : 1;
    std::uint64_t sum = 0;
    for (std::uint64_t i = 0; i < channels; ++i) sum += take_sample();
    return 2 * sum < channels * white_;
  }

  const std::string& name_;
  std::string_view rest_;
  int kind_;
  std::uint64_t white_ = 1;
  unsigned bits_ = 0;
};

}  // namespace

BitPlane read_netpbm(const InputFile& file) {
  return NetpbmReader(file).read();
}

}  // namespace mizmaze
