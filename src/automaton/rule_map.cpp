#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "automaton/rule_notations.hpp"
#include "automaton/rule_table.hpp"
#include "base/base64.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"

// The two notations that spell out a table: MAP and Wolfram's number.

namespace mizmaze {
namespace {

constexpr std::size_t kDigitBits = 6;
constexpr std::string_view kMapLengths =
    "MAP takes 86 base 64 digits, or 22 for hexagons, or 6 for von Neumann";

/// A map has a bit for each block, from the highest bit of its first byte on.
constexpr unsigned char mask_in_byte(std::size_t bit) {
  return static_cast<unsigned char>(0x80 >> (bit % 8));
}

/// The blocks that a map lists, in its order: those with no cell outside the neighborhood.
std::vector<unsigned> listed_blocks(Neighborhood neighborhood) {
  const unsigned seen = neighbor_cells(neighborhood) | kMiddleCell;
  std::vector<unsigned> blocks;
  for (unsigned block = 0; block < kBlocks; ++block) {
    if ((block & ~seen) == 0) blocks.push_back(block);
  }
  return blocks;
}

std::size_t digits_for(Neighborhood neighborhood) {
  return (listed_blocks(neighborhood).size() + kDigitBits - 1) / kDigitBits;
}

Rule::Table decode(std::string_view digits, Neighborhood neighborhood) {
  const std::string bytes = from_base64(digits);
  const std::vector<unsigned> blocks = listed_blocks(neighborhood);
  if (8 * bytes.size() != blocks.size()) throw bad_input("{}", kMapLengths);
  Rule::Table table;
  for (std::size_t bit = 0; bit < blocks.size(); ++bit)
    table[blocks[bit]] = (static_cast<unsigned char>(bytes[bit / 8]) & mask_in_byte(bit)) != 0;
  const unsigned seen = neighbor_cells(neighborhood) | kMiddleCell;
  for (unsigned block = 0; block < kBlocks; ++block) table[block] = table[block & seen];
  return table;
}

/// The top row of a block is its highest three bits.
constexpr unsigned kTopRowShift = 6;
constexpr unsigned kHighestWolframNumber = 255;

/// Live cells stay, and a dead one follows the three above it, so that history grows downward.
Rule::Table wolfram_table(unsigned number) {
  Rule::Table table;
  for (unsigned block = 0; block < kBlocks; ++block) {
    table[block] = (block & kMiddleCell) != 0 || ((number >> (block >> kTopRowShift)) & 1) != 0;
  }
  return table;
}

}  // namespace

Rule read_map_rule(std::string_view text) {
  // A slash is a digit too, so only its place shows whether the states follow it.
  for (const Neighborhood neighborhood :
       {Neighborhood::Moore, Neighborhood::Hexagonal, Neighborhood::VonNeumann}) {
    const std::size_t length = digits_for(neighborhood);
    if (text.size() < length) continue;
    std::string_view rest = text.substr(length);
    if (rest.starts_with("==")) rest.remove_prefix(2);
    const bool has_states = rest.starts_with('/') && std::ranges::all_of(rest.substr(1), is_digit);
    if (!rest.empty() && !has_states) continue;
    return {.table = decode(text.substr(0, length), neighborhood),
            .states = has_states ? read_states(rest.substr(1)) : 2,
            .neighborhood = neighborhood,
            .notation = Notation::Map};
  }
  throw bad_input("{}", kMapLengths);
}

std::string write_map_rule(const Rule& rule) {
  const std::vector<unsigned> blocks = listed_blocks(rule.neighborhood);
  std::vector<unsigned char> bytes(blocks.size() / 8);
  for (std::size_t bit = 0; bit < blocks.size(); ++bit) {
    if (rule.table[blocks[bit]]) bytes[bit / 8] |= mask_in_byte(bit);
  }
  std::string text = "MAP" + to_base64(std::string(bytes.begin(), bytes.end()));
  std::erase(text, '=');
  return rule.states == 2 ? text : fmt::format("{}/{}", text, rule.states);
}

Rule read_wolfram_rule(std::string_view digits) {
  const std::optional<std::uint64_t> number = parse_unsigned(digits);
  if (!number || *number > kHighestWolframNumber) {
    throw bad_input("W takes a number from 0 to {}", kHighestWolframNumber);
  }
  return {.table = wolfram_table(static_cast<unsigned>(*number)), .notation = Notation::Wolfram};
}

std::optional<std::string> write_wolfram_rule(const Rule& rule) {
  unsigned number = 0;
  for (unsigned above = 0; above < 8; ++above) {
    if (rule.table[above << kTopRowShift]) number |= 1U << above;
  }
  const bool fits = rule.states == 2 && rule.neighborhood == Neighborhood::Moore &&
                    rule.table == wolfram_table(number);
  if (!fits) return std::nullopt;
  return fmt::format("W{}", number);
}

}  // namespace mizmaze
