#include "formats/map/cave_text.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/text_block.hpp"

namespace mizmaze {
namespace {

bool is_wall(std::string_view character) {
  return character == "#" || character == "█";
}

struct MapLayout {
  std::size_t indentation = 0;
  Size size;
  bool floor_is_dots = false;
};

MapLayout measure(const TextInput& input, std::string_view map) {
  const bool floor_is_dots = map.find('.') != std::string_view::npos;
  std::size_t indentation = map.size();
  std::size_t right_edge = 0;
  std::size_t rows = 0;
  for (std::string_view rest = map; !rest.empty(); ++rows) {
    const std::string_view line = trim_end(take_line(rest));
    indentation = std::min(indentation, line.find_first_not_of(" \t"));
    // The first row sets the width, unless it may end in floor that cannot be seen.
    if (rows == 0 || !floor_is_dots) right_edge = std::max(right_edge, count_characters(line));
  }
  const Size size = limits::checked_size(right_edge - indentation, rows, input.name());
  return {indentation, size, floor_is_dots};
}

void read_row(const TextInput& input, const MapLayout& layout, std::string_view line,
              std::uint32_t y, BitPlane& walls) {
  if (layout.floor_is_dots) line = trim_end(line);
  line.remove_prefix(std::min(layout.indentation, line.size()));
  for (std::uint32_t x = 0; x < walls.width(); ++x) {
    if (line.empty()) {
      throw input.error_at(line, "this row ends after {} cells, but the map is {} wide", x,
                           walls.width());
    }
    const std::string_view cell = take_character(line);
    if (is_wall(cell)) {
      walls.set(x, y);
    } else if (cell == " " && layout.floor_is_dots) {
      throw input.error_at(cell, "a space in a map whose floor is '.'; use one or the other");
    } else if (cell != "." && cell != " ") {
      throw input.error_at(cell, "{} is neither wall ('#') nor floor ('.')", in_quotes(cell));
    }
  }
  if (!trim(line).empty()) {
    throw input.error_at(line, "this row is longer than the first, which has {} cells",
                         walls.width());
  }
}

}  // namespace

BitPlane read_cave_text(const TextInput& input) {
  std::string_view map = find_text_block(
      input, [](std::string_view character) { return is_wall(character) || character == "."; });
  if (map.empty()) {
    throw bad_input("{}: there is no map here; draw walls as '#' and floor as '.'", input.name());
  }
  const MapLayout layout = measure(input, map);
  BitPlane walls(layout.size);
  for (std::uint32_t y = 0; y < walls.height(); ++y) {
    read_row(input, layout, take_line(map), y, walls);
  }
  return walls;
}

}  // namespace mizmaze
