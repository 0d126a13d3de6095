#include "automaton/larger_shapes.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";

struct NamedShape {
  std::string_view letter;
  bool (*has)(int dx, int dy, int range);
  bool is_hexagonal = false;
};

constexpr auto kNamedShapes = std::to_array<NamedShape>({
    {"m", [](int, int, int) { return true; }},
    {"n", [](int dx, int dy, int range) { return std::abs(dx) + std::abs(dy) <= range; }},
    {"c", [](int dx, int dy, int range) { return dx * dx + dy * dy <= range * range + range; }},
    {"2", [](int dx, int dy, int range) { return dx * dx + dy * dy <= range * range; }},
    {"b", [](int dx, int dy, int) { return (dx + dy) % 2 != 0; }},
    {"d", [](int dx, int dy, int) { return (dx + dy) % 2 == 0; }},
    {"+", [](int dx, int dy, int) { return dx == 0 || dy == 0; }},
    {"x", [](int dx, int dy, int) { return std::abs(dx) == std::abs(dy); }},
    {"*", [](int dx, int dy, int) { return dx == 0 || dy == 0 || std::abs(dx) == std::abs(dy); }},
    {"#", [](int dx, int dy, int) { return std::abs(dx) == 1 || std::abs(dy) == 1; }},
    {"h", [](int dx, int dy, int range) { return std::abs(dx - dy) <= range; }, true},
    {"a", [](int dx, int dy, int) { return dx == 0 || dy == 0 || dx == dy; }, true},
    {"3", [](int dx, int dy, int) { return dx == dy ? dx > 0 : std::max(dx, dy) == 0; }, true},
});

/// A bit for each cell but the middle one.
std::vector<int> read_members(std::string_view digits, std::size_t cells) {
  if (digits.size() != cells / 4)
    throw bad_input("at this range, N@ takes {} hexadecimal digits", cells / 4);
  std::vector<int> weights;
  for (const char digit : digits) {
    if (weights.size() == cells / 2) weights.push_back(0);
    for (int bit = 3; bit >= 0; --bit)
      weights.push_back(static_cast<int>((kHexDigits.find(digit) >> bit) & 1));
  }
  return weights;
}

/// One or two digits for each cell, of which the highest bit is the sign.
std::vector<int> read_weights(std::string_view digits, std::size_t cells) {
  if (digits.size() != cells && digits.size() != 2 * cells)
    throw bad_input("at this range, NW takes {} or {} hexadecimal digits", cells, 2 * cells);
  const std::size_t length = digits.size() / cells;
  const int sign = 1 << (4 * length - 1);
  std::vector<int> weights;
  for (; !digits.empty(); digits.remove_prefix(length)) {
    int value = 0;
    for (const char digit : digits.substr(0, length))
      value = 16 * value + static_cast<int>(kHexDigits.find(digit));
    weights.push_back(value < sign ? value : sign - value);
  }
  return weights;
}

}  // namespace

LargerShape read_larger_shape(std::string_view text, int range) {
  if (text.starts_with('@') || text.starts_with('w')) {
    const bool is_hexagonal = text.ends_with('h');
    const std::string_view digits = text.substr(1, text.size() - (is_hexagonal ? 2 : 1));
    if (!contains_only(digits, kHexDigits))
      throw bad_input("triangular grids and weights for states are not supported");
    const std::size_t side = 2 * static_cast<std::size_t>(range) + 1;
    return {
        text.front() == '@' ? read_members(digits, side * side) : read_weights(digits, side * side),
        is_hexagonal};
  }
  const auto named = std::ranges::find(kNamedShapes, text, &NamedShape::letter);
  if (named == kNamedShapes.end()) {
    throw bad_input(
        "the neighborhood {} is not supported; use NM (square), NN (diamond), NC (circle), or one "
        "of N2 NB ND N+ NX N* N# NH NA N3 N@ NW",
        in_quotes(text));
  }
  LargerShape shape{.is_hexagonal = named->is_hexagonal};
  for (int dy = -range; dy <= range; ++dy) {
    for (int dx = -range; dx <= range; ++dx)
      shape.weights.push_back((dx != 0 || dy != 0) && named->has(dx, dy, range) ? 1 : 0);
  }
  return shape;
}

}  // namespace mizmaze
