#include "formats/pattern/placed_cells.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "figure/views.hpp"
#include "formats/pattern/macrocell.hpp"
#include "formats/pattern/rle.hpp"

namespace mizmaze {

BitPlane squares_of(const Subject& subject, std::string_view file_name) {
  const auto views = views_of(subject);
  if (!views->has_rows()) {
    throw bad_input(
        "{} holds a maze with floors, bridges or cells that are not square, and one layer of "
        "squares is needed here",
        file_name);
  }
  if (views->dimensions().depth > 1)
    throw bad_input("{} holds a volume, and a flat cave is needed here", file_name);
  return state_one_of(rows_of(subject));
}

Pattern pattern_of(const Subject& subject, std::string_view file_name) {
  const auto views = views_of(subject);
  if (const Pattern* pattern = views->pattern()) return *pattern;
  return {.cells = Cells(squares_of(subject, file_name)), .wrap = views->wrap_of_rows()};
}

Pattern on_the_plane(BitPlane cells) {
  const Position corner = centered_corner(cells.size());
  return {.cells = Cells(std::move(cells)), .corner = corner};
}

Pattern placed(const Pattern& pattern, const Placement& placement, const std::string& file_name,
               const Context& context) {
  StringSink text;
  (pattern.tree ? write_macrocell : write_rle)(pattern, "", text);
  const TextInput input({file_name, std::move(text.text)});
  return (pattern.tree ? read_macrocell : read_rle)(input, placement, context);
}

}  // namespace mizmaze
