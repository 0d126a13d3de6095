#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/cave_text.hpp"
#include "formats/input/rows.hpp"
#include "formats/mask.hpp"
#include "formats/maze/map_subject.hpp"
#include "formats/maze/maze_text.hpp"
#include "formats/pattern/placed_cells.hpp"
#include "formats/pattern/rle.hpp"
#include "formats/text/sketch.hpp"

namespace mizmaze {
namespace {

bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool holds_only(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

/// What a text shows, if that is a maze that is drawn only to be looked at; else empty.
std::string_view unreadable_maze_in(std::string_view text) {
  if (holds(text, "\n\nFloor 2\n")) return "several floors";
  if (holds_only(text, " \n+-|/\\=:SGE*UD0123456789")) {
    if (holds(text, "/") || holds(text, "\\")) return "slanted walls";
    if (holds(text, "+--") && (holds(text, "+==") || holds(text, ":"))) return "bridges";
  }
  // Double lines among single ones are rails.
  if (holds(text, "─") && (holds(text, "═") || holds(text, "║")) && !holds(text, "╔"))
    return "bridges";
  return is_polar_sketch(text) ? "a polar grid" : "";
}

void check_can_be_read(const Input& input) {
  const std::string_view what = unreadable_maze_in(input.text().text());
  if (what.empty()) return;
  throw bad_input("{} shows a maze with {}, which cannot be read from text; save json beside it",
                  input.name(), what);
}

BlockMap read_block_map(const Input& input) {
  check_can_be_read(input);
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
  check_can_be_read(input);
  const bool has_lines_or_marks =
      text.find_first_of("+|SGE") != std::string_view::npos || holds(text, "─") || holds(text, "│");
  if (has_lines_or_marks) {
    const BlockMap map = read_block_map(input);
    // What lies outside a maze's outline is blank in text, and wall in its block form.
    return is_block_form(map.walls) ? state_one_of(maze_of_blocks(map)) : map.walls;
  }
  return squares == Squares::Ink ? ink_in_text(input.text()) : read_cave_text(input.text());
}

Pattern read_drawn_pattern(const Input& input, const Placement& placement, const Context& context) {
  const std::string_view text = trim(input.text().text());
  if (holds_only(text, "#.+\n") && holds(text, "+")) {
    throw bad_input("{} has '+', which does not tell a dying cell's state; save rle beside it",
                    input.name());
  }
  const bool is_drawn = holds_only(text, "#. \t\n") || holds(text, "###") || holds(text, "|") ||
                        holds(text, "│") || holds(text, "█") || holds(text, "--") ||
                        holds(text, "\\");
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
