#include "formats/pattern/life_1x.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/pattern/notes.hpp"
#include "formats/pattern/pattern_head.hpp"

namespace mizmaze {
namespace {

Position read_pair(const TextInput& input, std::string_view text) {
  const std::size_t gap = std::min(text.find_first_of(" \t"), text.size());
  const std::int64_t x = read_coordinate(input, text.substr(0, gap));
  return {x, read_coordinate(input, trim(text.substr(gap)))};
}

void read_block_row(const TextInput& input, std::string_view line, Position start,
                    CellList& cells) {
  for (std::int64_t x = 0; x < std::ssize(line); ++x) {
    if (line[x] == '*' || line[x] == 'O') {
      cells.add({start.x + x, start.y});
    } else if (line[x] != '.') {
      const std::string_view stray = first_character(line.substr(x));
      throw input.error_at(stray, "{} is neither a live cell ('*') nor a dead one ('.')",
                           in_quotes(stray));
    }
  }
}

}  // namespace

Pattern read_life_1x(const TextInput& input, const Placement& placement) {
  PatternHead head{.position = BigPosition{}};
  CellList cells;
  Position row;
  for (std::string_view rest = input.text(); !rest.empty();) {
    const std::string_view line = trim(take_line(rest));
    const std::string tag = to_lower(line.substr(0, 2));
    const std::string_view value = trim(line.substr(tag.size()));
    if (tag == "#p") row = value.empty() ? Position{} : read_pair(input, value);
    if (tag == "#r" && !value.empty()) head.set_rule(value);
    if (tag == "#d" || tag == "#c") add_labeled_note(head.notes, value);
    if (line.empty() || line.starts_with('#')) continue;
    if (is_digit(line.front()) || line.front() == '-' || line.front() == '+') {
      cells.add(read_pair(input, line));
    } else {
      read_block_row(input, line, row, cells);
      ++row.y;
    }
  }
  return cells.into_pattern(input, head, placement);
}

}  // namespace mizmaze
