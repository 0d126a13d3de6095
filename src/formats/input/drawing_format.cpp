#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "figure/state_rows.hpp"
#include "formats/input/rows.hpp"
#include "formats/map/cave_text.hpp"
#include "formats/map/map_subject.hpp"
#include "formats/map/mask.hpp"
#include "formats/map/maze_text.hpp"
#include "formats/pattern/placed_cells.hpp"
#include "formats/pattern/rle.hpp"

namespace mizmaze {
namespace {

BitPlane block_form_of(const BlockMap& map) {
  const Maze maze = maze_of_blocks(map);
  return state_one_of(StateRows(BlockForm(maze)));
}

BlockMap read_block_map(const Input& input) {
  if (std::optional<BlockMap> map = read_maze_text(input.text())) return *std::move(map);
  throw bad_input("{} is not a maze, a cave or a pattern in a format that can be read",
                  input.name());
}

Subject read_drawing(const Input& input, const Selection& /*selection*/, const Context& context) {
  if (std::optional<Cave> volume = read_slices_text(input.text())) return *std::move(volume);
  BlockMap map = read_block_map(input);
  try {
    return subject_of_text(std::move(map), context);
  } catch (const Error& error) {
    throw bad_input("{}: {}", input.name(), error);
  }
}

BitPlane read_drawn_squares(const Input& input, Squares squares, const Context& /*context*/) {
  const std::string_view text = input.text().text();
  if (std::optional<Cave> volume = read_slices_text(input.text()))
    return squares_of(*volume, input.name());
  const bool has_lines_or_marks = text.find_first_of("+|SGE") != std::string_view::npos ||
                                  contains(text, "─") || contains(text, "│");
  if (has_lines_or_marks) {
    const BlockMap map = read_block_map(input);
    // What lies outside a maze's outline is blank in text, and wall in its block form.
    return is_block_form(map.walls) ? block_form_of(map) : map.walls;
  }
  return squares == Squares::Ink ? ink_in_text(input.text()) : read_cave_text(input.text());
}

Pattern read_drawn_pattern(const Input& input, const Placement& placement, const Context& context) {
  const std::string_view text = trim(input.text().text());
  if (contains_only(text, "#.+\n") && contains(text, "+")) {
    throw bad_input("{} has '+', which does not tell a dying cell's state; save rle beside it",
                    input.name());
  }
  const bool is_drawn = contains_only(text, "#. \t\n") || contains(text, "###") ||
                        contains(text, "|") || contains(text, "│") || contains(text, "█") ||
                        contains(text, "--") || contains(text, "\\");
  // RLE may lack both its header and its end.
  if (!is_drawn) return read_rle(input.text(), placement, context);
  return placed(on_the_plane(read_drawn_squares(input, Squares::Walls, context)), placement,
                input.name(), context);
}

}  // namespace

InputFormat drawing_format() {
  return {.names = "txt blocks box mouse underscores",
          .probe = [](const Input&) { return true; },
          .read = read_drawing,
          .read_squares = read_drawn_squares,
          .read_pattern = read_drawn_pattern};
}

}  // namespace mizmaze
