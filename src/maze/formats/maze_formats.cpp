#include "maze/formats/maze_formats.hpp"

#include "base/errors.hpp"
#include "base/output_limits.hpp"
#include "base/text.hpp"
#include "formats/check_output.hpp"
#include "maze/formats/maze_text_writer.hpp"
#include "maze/formats/micromouse.hpp"
#include "maze/formats/sketch.hpp"
#include "maze/formats/tokens.hpp"

namespace mizmaze {
namespace {

void require_tokens(const Forecast& subject, const Style& /*style*/) {
  limits::check_tokens(subject.cell_count());
}

void require_maz(const Forecast& subject, const Style& /*style*/) {
  if (subject.has_thin_walls() && subject.has_rows()) check_maz_size(subject.layout().size);
}

constexpr InputFormat kMaz{
    .names = "maz",
    .probe = [](const Input& input) { return is_maz(input.bytes()); },
    .has_signature = true,
    .read = [](const Input& input, const Selection&, const Context&) -> Subject {
      return read_maz(input.file());
    },
};

constexpr InputFormat kTokens{
    .names = "tokens",
    .probe =
        [](const Input& input) {
          return !trim(input.text().text()).starts_with('{') &&
                 has_tokens(trim(input.text().text()));
        },
    .has_signature = true,
    .read = [](const Input& input, const Selection& selection, const Context&) -> Subject {
      return read_tokens(input.text(), selection.item);
    },
    .holds_many = true,
};

constexpr InputFormat kNum{
    .names = "num",
    .probe = [](const Input& input) { return is_num(trim(input.text().text())); },
    .read = [](const Input& input, const Selection&, const Context&) -> Subject {
      return read_num(input.text());
    },
};

/// What a text shows, if that is a maze that is drawn only to be looked at; else empty.
std::string_view unreadable_maze_in(std::string_view text) {
  if (trim(text).find_first_of("{<!") == 0) return "";
  if (contains(text, "\n\nFloor 2\n")) return "several floors";
  if (contains_only(text, " \n+-|/\\=:SGE*UD0123456789")) {
    if (contains(text, "/") || contains(text, "\\")) return "slanted walls";
    if (contains(text, "+--") && (contains(text, "+==") || contains(text, ":"))) return "bridges";
  }
  // Double lines among single ones are rails.
  if (contains(text, "┐") && !contains(text, "#C") &&
      (contains(text, "═") || contains(text, "║")) && !contains(text, "╔"))
    return "bridges";
  return is_polar_sketch(text) ? "a polar grid" : "";
}

constexpr InputFormat kUnreadableMaze{
    .probe = [](const Input& input) { return !unreadable_maze_in(input.text().text()).empty(); },
    .read = [](const Input& input, const Selection&, const Context&) -> Subject {
      throw bad_input(
          "{} shows a maze with {}, which cannot be read from text; save json beside it",
          input.name(), unreadable_maze_in(input.text().text()));
    },
};

}  // namespace

std::vector<OutputFormat> maze_formats() {
  return {
      OutputFormat{{"blocks", "A maze as # and spaces, with S and E", false, write_block_text},
                   require_marks,
                   kAsText},
      OutputFormat{{"box", "A maze in box-drawing characters", false, write_box_text},
                   require_marks,
                   kAsText},
      OutputFormat{
          {"underscores", "A maze as | and _, two columns a cell", false, write_underscore_text}},
      OutputFormat{{"mouse", "A maze as micromouse text, with S and G", false, write_mouse_text},
                   require_marks},
      OutputFormat{{"maz", "A 16x16 micromouse maze, a byte a cell", true, write_maz}, require_maz},
      OutputFormat{{"num", "A micromouse maze, a line a cell", false, write_num}},
      OutputFormat{
          {"tokens", "A maze and its solution as maze-dataset's tokens", false, write_tokens},
          require_tokens,
          kAsTokens},
  };
}

std::vector<InputFormat> maze_input_formats() {
  return {kMaz, kTokens, kNum, kUnreadableMaze};
}

}  // namespace mizmaze
