#include "formats/map/maze_text.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/map/drawing.hpp"

namespace mizmaze {
namespace {

/// Floor, perhaps with a path, a spot or a chokepoint marked on it.
constexpr std::string_view kBlockFloor = " .·+Xx*$!";

/// Where floor is dots, a row cannot have lost trailing spaces, so a short one is damage.
void check_rows_are_whole(const Drawing& drawing) {
  bool has_dots = false;
  for (std::uint32_t y = 0; y < drawing.size().height; ++y) {
    if (drawing.line(y).find(' ') != std::string_view::npos) return;
    has_dots |= drawing.line(y).find('.') != std::string_view::npos;
  }
  const std::size_t first = count_characters(drawing.line(0));
  for (std::uint32_t y = 1; has_dots && y < drawing.size().height; ++y) {
    if (const std::size_t length = count_characters(drawing.line(y)); length != first) {
      throw drawing.error_at_line(
          y, fmt::format("this row has {} squares, and the first has {}", length, first));
    }
  }
}

BlockMap read_blocks(const Drawing& drawing) {
  check_rows_are_whole(drawing);
  BlockMap map{BitPlane(drawing.size())};
  for (std::uint32_t y = 0; y < drawing.size().height; ++y) {
    drawing.scan(y, [&](std::uint32_t x, std::string_view character) {
      if (is_in(kBlocks, character)) {
        map.walls.set(x, y);
      } else if (!is_in(kBlockFloor, character) && !drawing.take_mark(map, {x, y}, character)) {
        throw drawing.error_at(character, "is neither wall ('#'), floor, nor a mark (S, G or E)");
      }
    });
  }
  return map;
}

bool contains_any(std::string_view text, std::string_view characters) {
  while (!characters.empty()) {
    if (text.find(take_character(characters)) != std::string_view::npos) return true;
  }
  return false;
}

}  // namespace

std::optional<Cave> read_slices_text(const TextInput& input) {
  const std::string_view text = trim(input.text());
  const std::size_t slice_bytes = text.find("\n\n");
  if (slice_bytes == std::string_view::npos ||
      text.find_first_not_of("#.\n") != std::string_view::npos)
    return std::nullopt;
  const Size slice = limits::checked_size(
      text.find('\n'), std::ranges::count(text.substr(0, slice_bytes), '\n') + 1, input.name());
  const std::vector<std::string_view> lines = split(text, '\n');
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool is_gap = i % (slice.height + 1) == slice.height;
    const bool ends_early = i + 1 == lines.size() && (i + 2) % (slice.height + 1) != 0;
    if (lines[i].size() != (is_gap ? 0 : slice.width) || ends_early) {
      throw input.error_at(
          lines[i], "blank lines part a cave's slices, but this one is not {}x{} as the first is",
          slice.width, slice.height);
    }
  }
  const std::size_t depth = (lines.size() + 1) / (slice.height + 1);
  Cave cave{
      .walls = BitPlane(limits::checked_size(slice.width, depth * slice.height, input.name())),
      .depth = static_cast<std::uint32_t>(depth)};
  for (std::uint32_t y = 0; y < cave.walls.height(); ++y) {
    for (std::uint32_t x = 0; x < slice.width; ++x)
      cave.walls.set(x, y, lines[y + y / slice.height][x] == '#');
  }
  return cave;
}

std::optional<BlockMap> read_maze_text(const TextInput& input) {
  const std::string_view text = find_text_block(input, is_drawing);
  const std::string_view first_line = text.substr(0, text.find('\n'));
  if (contains_any(first_line, kBlocks)) return read_blocks(Drawing(input, text));
  if (first_line.find('_') != std::string_view::npos)
    return read_underscore_drawing(Drawing(input, text));
  if (contains_any(text, kLevelWalls) || contains_any(text, kUprightWalls)) {
    return read_line_drawing(Drawing(input, text), contains_any(text, kBoxPosts));
  }
  if (contains_any(text, kBlocks)) return read_blocks(Drawing(input, text));
  return std::nullopt;
}

}  // namespace mizmaze
