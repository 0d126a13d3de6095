#include "formats/map/number_table.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/map/block_map.hpp"
#include "formats/map/map_subject.hpp"

namespace mizmaze {
namespace {

constexpr double kNoTile = -1;

std::string_view unquoted(std::string_view field) {
  const bool is_quoted = field.size() > 1 && field.front() == '"' && field.back() == '"';
  return is_quoted ? field.substr(1, field.size() - 2) : field;
}

/// Calls `visit(fields)` for each line that has any.
template <typename Visit>
void for_each_table_row(std::string_view text, Visit&& visit) {
  while (!text.empty()) {
    const std::vector<std::string_view> fields = fields_of(take_line(text));
    if (!fields.empty()) visit(fields);
  }
}

bool is_wall_entry(std::string_view field, bool has_ids, const TextInput& input) {
  const std::optional<double> entry = parse_number(field);
  if (has_ids && entry && *entry >= kNoTile && *entry == std::floor(*entry))
    return *entry != kNoTile;
  if (has_ids || (entry != 0.0 && entry != 1.0)) {
    throw input.error_at(field, "expected {}, not {}",
                         has_ids ? "a tile's id or -1" : "0 for floor or 1 for wall",
                         in_quotes(field));
  }
  return entry == 1.0;
}

}  // namespace

std::vector<std::string_view> fields_of(std::string_view line) {
  constexpr std::string_view kSeparators = ",; \t";
  std::vector<std::string_view> fields;
  line = trim(line.substr(0, line.find_last_not_of(kSeparators) + 1));
  while (!line.empty()) {
    const std::string_view field = line.substr(0, line.find_first_of(kSeparators));
    fields.push_back(unquoted(field));
    line = trim(line.substr(field.size()));
    if (line.starts_with(',') || line.starts_with(';')) line = trim(line.substr(1));
  }
  return fields;
}

bool has_tile_ids(std::string_view text) {
  return contains(text, "-1") && is_number_table(text);
}

bool is_number_table(std::string_view text) {
  std::vector<std::string_view> fields;
  while (fields.empty() && !text.empty()) fields = fields_of(take_line(text));
  const auto numbers = std::ranges::count_if(
      fields, [](std::string_view field) { return parse_number(field).has_value(); });
  return numbers > 1 && 4 * numbers > 3 * std::ssize(fields);
}

BitPlane read_number_table(const TextInput& input) {
  std::uint64_t width = 0;
  std::uint64_t height = 0;
  bool has_ids = false;
  for_each_table_row(input.text(), [&](const std::vector<std::string_view>& fields) {
    if (height++ == 0) width = fields.size();
    if (fields.size() != width) {
      throw input.error_at(fields.front(), "this row has {} entries, and the first has {}",
                           fields.size(), width);
    }
    has_ids |= std::ranges::any_of(
        fields, [](std::string_view field) { return parse_number(field) == kNoTile; });
  });

  BitPlane walls(limits::checked_size(width, height, input.name()));
  std::uint32_t y = 0;
  for_each_table_row(input.text(), [&](const std::vector<std::string_view>& fields) {
    for (std::uint32_t x = 0; x < walls.width(); ++x)
      walls.set(x, y, is_wall_entry(fields[x], has_ids, input));
    ++y;
  });
  // Wide corridors would pass for rooms that have lost their posts.
  if (has_ids && !has_wide_corridors(walls)) restore_lone_posts(walls);
  return walls;
}

}  // namespace mizmaze
