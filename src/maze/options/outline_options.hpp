#pragma once

#include <array>
#include <optional>
#include <string>

#include "mizmaze/make_maze.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

inline constexpr std::array<std::string_view, 2> kShapeFitNames{"cells", "box"};
inline constexpr Option kShapeFit{
    .name = "shape-fit",
    .type = OptionType::Choice,
    .default_value = "cells",
    .choices = kShapeFitNames,
    .help =
        "Center a shape on the cells' own mirror lines, or in the grid's box, which may leave it "
        "lopsided on hexagons, triangles and octagons. Left out, cells; but box for a maze whose "
        "--ends name cells, so that those are still there.",
    .applies = "with --shape",
};

inline bool asks_for_box_fit(Arguments& arguments) {
  return arguments.has(kShapeFit) && arguments.text(kShapeFit) == "box";
}

OptionGroup outline_options();

/// With a line break for each backslash that an n follows.
std::string with_line_breaks(std::string words);

/// Whether the maze is to lie inside the letters of `--text`.
bool is_given_words(const Arguments& arguments);
/// Leads the way from the first letter to the last, if the options leave the ends open.
void choose_ends_of_letters(Arguments& arguments, MazeOptions& options);

/// `--mask`, `--shape` or `--text`. The outline may suggest the grid's size, yet words are drawn
/// for the grid, so this takes two steps.
class OutlineChoice {
 public:
  explicit OutlineChoice(Arguments& arguments);

  /// A size that keeps the outline's proportions; empty without one.
  std::optional<Size> usual_size(GridKind kind, DrawWith part) const;
  /// For a user's mask: the size in its proportions that has so many cells on its longer side.
  std::optional<Size> size_in_proportion(GridKind kind, std::uint32_t longer) const;
  /// The options' grid must be there already.
  void apply(MazeOptions& options);
  /// Whether it is a mask or words, which have a size of their own.
  bool is_drawn() const { return words_ || picture_; }

 private:
  void read_words();
  /// No more of the user's picture than the maze shows.
  BitPlane mask_to_carry(const MazeOptions& options, const BitPlane& picture) const;

  Arguments& arguments_;
  std::optional<Shape> shape_;
  std::optional<BitPlane> picture_;
  std::optional<std::string> words_;
  /// For words on a worksheet: a size at which they can be read.
  std::optional<Size> sheet_size_;
};

}  // namespace mizmaze
