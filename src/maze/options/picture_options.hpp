#pragma once

#include <optional>

#include "mizmaze/make_maze.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

OptionGroup picture_options();

/// `--picture` and `--draw-with`. The picture suggests the grid and its size, yet is reduced to
/// suit that size, so this takes two steps.
class PictureChoice {
 public:
  explicit PictureChoice(Arguments& arguments);

  DrawWith part() const { return part_; }
  /// Whether the cells are shaped by a picture.
  bool shapes_cells() const { return photo_ || tones_; }
  /// The picture's proportions; empty without one.
  std::optional<Size> proportions() const;
  /// The cells along the longer side, if the user leaves that open.
  double usual_cells() const;
  /// The options' size must be there already.
  void apply(MazeOptions& options);

 private:
  Arguments& arguments_;
  DrawWith part_ = DrawWith::Walls;
  std::optional<Image> photo_;
  /// In place of the photograph, from a recipe.
  std::optional<PictureTones> tones_;
  /// For a solution.
  std::optional<BitPlane> figure_;
};

}  // namespace mizmaze
