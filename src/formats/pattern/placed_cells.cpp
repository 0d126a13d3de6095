#include "formats/pattern/placed_cells.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "formats/pattern/rle.hpp"
#include "paint/square_floor.hpp"
#include "paint/state_rows.hpp"

namespace mizmaze {

BitPlane state_one_of(const Subject& subject) {
  StateRows rows(subject);
  BitPlane bits(rows.size());
  for (std::uint32_t y = 0; y < bits.height(); ++y)
    std::ranges::copy(rows.bits(y), bits.row(y).begin());
  return bits;
}

BitPlane squares_of(const Subject& subject, std::string_view file_name) {
  const auto* maze = std::get_if<Maze>(&subject);
  if (maze != nullptr && !has_block_form(*maze)) {
    throw bad_input(
        "{} holds a maze with floors, bridges or cells that are not square, and one layer of "
        "squares is needed here",
        file_name);
  }
  if (const auto* cave = std::get_if<Cave>(&subject); cave != nullptr && cave->depth > 1)
    throw bad_input("{} holds a volume, and a flat cave is needed here", file_name);
  return state_one_of(subject);
}

Pattern pattern_of(Subject subject, std::string_view file_name) {
  if (auto* pattern = std::get_if<Pattern>(&subject)) return std::move(*pattern);
  const auto* cave = std::get_if<Cave>(&subject);
  return {.cells = Cells(squares_of(subject, file_name)),
          .wrap = cave != nullptr ? cave->wrap : Wrap::None};
}

Pattern on_the_plane(BitPlane cells) {
  const Position corner = centered_corner(cells.size());
  return {.cells = Cells(std::move(cells)), .corner = corner};
}

Pattern placed(const Pattern& pattern, const Placement& placement, const std::string& file_name,
               const Context& context) {
  StringSink rle;
  write_rle(pattern, "", rle);
  return read_rle(TextInput({file_name, std::move(rle.text)}), placement, context);
}

}  // namespace mizmaze
