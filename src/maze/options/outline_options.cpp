#include "maze/options/outline_options.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/text/lettering.hpp"
#include "grid/grid.hpp"
#include "grid/shapes.hpp"
#include "grid/window.hpp"
#include "maze/options/transform_options.hpp"
#include "maze/options/worksheet_options.hpp"
#include "maze/paper/names_as_shapes.hpp"
#include "maze/pictures/hidden_figure.hpp"
#include "maze/pictures/photograph.hpp"
#include "maze/voronoi/mask_silhouette.hpp"
#include "recipe/common_options.hpp"
#include "recipe/given_file.hpp"

namespace mizmaze {
namespace {

constexpr Option kMask{
    .name = "mask",
    .type = OptionType::File,
    .placeholder = "FILE",
    .help =
        "Carve only inside a drawing: what stands out from a picture's background, or the # of a "
        "text. It is stretched to --size WxH, and keeps its proportions if that is one number.",
};
constexpr Option kShape{
    .name = "shape",
    .type = OptionType::Choice,
    .choices = kShapeNames,
    .help = "Carve only inside a built-in shape.",
};
constexpr Option kText{
    .name = "text",
    .placeholder = "WORDS",
    .help = "Carve only inside the letters of some words, in any script. \\n starts a new line.",
};
constexpr Option kSpaced{
    .name = "spaced",
    .type = OptionType::Flag,
    .help = "Set the letters apart, so that none run into each other. A worksheet does.",
    .applies = "with --text",
};
constexpr Option kOutside{
    .name = "outside",
    .type = OptionType::Flag,
    .help = "Carve around the mask or the words, rather than inside.",
    .applies = "with --mask or --text",
};
constexpr Option kJoin{
    .name = "join",
    .type = OptionType::Flag,
    .help = "Join the letters, or a mask's islands, by short corridors, so that they are one maze.",
    .applies = kOutside.applies,
};

/// One that the user gives replaces any in a recipe that is being redone.
const Option* chosen_source(const Arguments& arguments) {
  const Option* given = nullptr;
  const Option* inherited = nullptr;
  for (const Option* option : {&kMask, &kShape, &kText}) {
    if (arguments.has(*option)) inherited = option;
    if (!arguments.is_given(*option)) continue;
    if (given != nullptr)
      throw bad_input("--{} and --{} both give the outline; leave one out", given->name,
                      option->name);
    given = option;
  }
  return given != nullptr ? given : inherited;
}

/// Leaves a border round the words, so that the maze outside them is in one piece.
BitPlane draw_words_inset(const std::string& words, Size picture) {
  const std::uint32_t border = std::min(picture.width, picture.height) / 7;
  const Cells inner(draw_words(words, {picture.width - 2 * border, picture.height - 2 * border}));
  return copy_window(inner, {{-std::int64_t{border}, -std::int64_t{border}}, picture})
      .planes()
      .front();
}

/// The commands in books of version 1 name their ends, and nothing else tells their age.
void choose_fit(Arguments& arguments, MazeOptions& options) {
  const GridKind grid = options.grid;
  const bool may_be_lopsided =
      grid == GridKind::Hex || grid == GridKind::Triangle || grid == GridKind::Octagon;
  if (may_be_lopsided && !arguments.has(kShapeFit)) {
    const bool names_cells = arguments.has(ends_option()) &&
                             arguments.peek(ends_option()).find(',') != std::string::npos;
    arguments.preset(kShapeFit, names_cells ? "box" : "cells");
  }
  options.fits_shape_to_box = asks_for_box_fit(arguments);
}

/// Whether the outline is more than a choice among the cells of a regular grid.
bool is_smooth(const MazeOptions& options) {
  return options.grid == GridKind::Voronoi || options.draw_with == DrawWith::Solution;
}

Size words_picture_size(const MazeOptions& options) {
  if (options.grid == GridKind::Voronoi)
    return smooth_mask_size(limits::checked_size(options.size));
  const Grid floor({.kind = options.grid, .size = options.size});
  limits::check_outlined_cells(floor.cell_count());
  return mask_picture_size(floor);
}

}  // namespace

OptionGroup outline_options() {
  return {"Outline",
          {&kMask, &kInputFormat, &kShape, &kShapeFit, &kText, &kSpaced, &kOutside, &kJoin}};
}

std::string with_line_breaks(std::string words) {
  for (std::size_t at = words.find("\\n"); at != std::string::npos; at = words.find("\\n"))
    words.replace(at, 2, 1, '\n');
  return words;
}

bool is_given_words(const Arguments& arguments) {
  return arguments.is_given(kText) &&
         !(arguments.has(kOutside) && arguments.peek(kOutside) == "true");
}

void choose_ends_of_letters(Arguments& arguments, MazeOptions& options) {
  const bool has_joined_letters = is_given_words(arguments) && options.joins_islands;
  if (!has_joined_letters || options.ends || options.labyrinth > 0 || options.regions > 1 ||
      options.draw_with == DrawWith::Solution)
    return;
  if (options.wrap != Wrap::None) return;  // The seam would join the two sides.
  arguments.preset(ends_option(), "sides");
  options.ends = read_ends(arguments, options);
}

OutlineChoice::OutlineChoice(Arguments& arguments) : arguments_(arguments) {
  const Option* source = chosen_source(arguments);
  if (source == &kShape) shape_ = arguments.choice<Shape>(kShape);
  if (source == &kText) read_words();
  if (source != &kMask) return;
  GivenFile file(arguments, kMask);
  // A picture in a stored recipe keeps the rule under which it was stored.
  picture_ = file.squares(arguments.is_given(kMask) ? Squares::Figure : Squares::Ink);
}

void OutlineChoice::read_words() {
  // Cells of about 2.7 mm, across a sheet of A4 or letter paper.
  constexpr Size kCellsOnASheet{84, 56};
  words_ = with_line_breaks(arguments_.text(kText));
  const bool is_sheet = is_new_worksheet(arguments_);
  if (is_sheet) arguments_.preset(kSpaced, "true");
  const bool is_spaced = arguments_.flag(kSpaced);
  arguments_.omit(kSpaced);
  const auto is_given = [&](std::string_view name) {
    return arguments_.is_given(*arguments_.command().find(name));
  };
  if (is_sheet && is_given_words(arguments_) && !is_given("size") && !is_given("draw-with")) {
    const std::optional<FittedWords> fitted = fit_words(*words_, kCellsOnASheet);
    if (!fitted && !is_given("paper")) {
      throw bad_input(
          "--text {} is too long for a sheet, with cells that a pencil can follow\n"
          "shorten it, or give a larger --paper",
          in_quotes(*words_));
    }
    if (fitted) {
      words_ = fitted->text;
      // A short word has room for finer cells, which draw it better.
      const Size least = fitted->size;
      const double scale = std::clamp(1.0 * kCellsOnASheet.width / least.width, 1.0, 1.5);
      sheet_size_ = Size{static_cast<std::uint32_t>(scale * least.width),
                         static_cast<std::uint32_t>(scale * least.height)};
    }
  }
  if (is_spaced) words_ = with_letters_apart(*words_);
}

std::optional<Size> OutlineChoice::usual_size(GridKind kind, DrawWith part) const {
  // A solution needs more cells than walls do to show a figure.
  const bool is_hidden = part == DrawWith::Solution;
  const double shape_cells = is_hidden ? 56 : 32;
  constexpr std::uint32_t kMostCellForPixel = 128;
  constexpr double kPictureCells = 64;
  if (shape_) return size_for_extent(kind, shape_cells, shape_cells);
  if (sheet_size_) return size_for_extent(kind, sheet_size_->width, sheet_size_->height, 1);
  if (words_) {
    const bool has_thin_letters =
        std::ranges::any_of(*words_, [](unsigned char c) { return c >= 'a'; });
    const double line_cells = !is_hidden ? 24 : has_thin_letters ? 76 : 52;
    const double height = line_cells * static_cast<double>(std::ranges::count(*words_, '\n') + 1);
    return size_for_extent(kind, height * words_aspect(*words_), height);
  }
  if (!picture_) return std::nullopt;
  const std::uint32_t longer = std::max(picture_->width(), picture_->height());
  if (kind == GridKind::Square && longer <= kMostCellForPixel && !is_hidden)
    return picture_->size();
  const double cells = is_hidden ? cells_across_figure(*picture_) : kPictureCells;
  return size_for_extent(kind, cells * picture_->width() / longer,
                         cells * picture_->height() / longer);
}

std::optional<Size> OutlineChoice::size_in_proportion(GridKind kind, std::uint32_t longer) const {
  if (!picture_ || !arguments_.is_given(kMask) || kind == GridKind::Polar) return std::nullopt;
  // Cells of some grids are not as high as they are wide.
  constexpr double kSample = 1000;
  const Size cells = size_for_extent(kind, kSample, kSample);
  const double width = static_cast<double>(picture_->width()) * cells.width;
  const double height = static_cast<double>(picture_->height()) * cells.height;
  const auto side = [&](double length) {
    return static_cast<std::uint32_t>(
        std::max(1.0, std::round(longer * length / std::max(width, height))));
  };
  return Size{side(width), side(height)};
}

BitPlane OutlineChoice::mask_to_carry(const MazeOptions& options, const BitPlane& picture) const {
  if (is_smooth(options)) return picture;
  const Grid grid({options.grid, options.size, options.floors, options.wrap});
  // The drawing of words stays as fine as it was, so that redo can make them larger.
  const bool is_of_words =
      !arguments_.is_given(kMask) &&
      picture.size() == mask_picture_size(Grid({.kind = options.grid, .size = options.size}));
  return is_of_words ? picture : coarsest_mask(grid, picture);
}

void OutlineChoice::apply(MazeOptions& options) {
  options.shape = shape_;
  if (shape_ && options.draw_with == DrawWith::Walls) choose_fit(arguments_, options);
  if (!words_ && !picture_) return;
  const bool is_outside = arguments_.flag(kOutside);
  if (is_new_worksheet(arguments_)) arguments_.preset(kJoin, "true");
  options.joins_islands = arguments_.has(kJoin) && arguments_.flag(kJoin);
  if (words_) {
    const Size size = words_picture_size(options);
    picture_ = is_outside || options.draw_with == DrawWith::Solution
                   ? draw_words_inset(*words_, size)
                   : draw_words(*words_, size);
    // Fonts differ between machines, so the recipe carries the drawing and not the words.
    arguments_.omit(kText);
  }
  if (is_smooth(options) && arguments_.is_given(kMask))
    picture_ = reduced_figure(*picture_, options.size, options.draw_with);
  if (is_outside) picture_->invert();
  if (picture_->count() == 0) {
    throw bad_input(
        "--mask is empty: nothing in it is {}",
        is_outside ? "left outside"
                   : "drawn; draw the inside in another color than the background, or with '#'");
  }
  BitPlane carried = words_ ? *picture_ : mask_to_carry(options, *picture_);
  if (is_outside) carried.invert();
  record_cells(arguments_, kMask, {Cells(std::move(carried))});
  options.mask = std::move(picture_);
}

}  // namespace mizmaze
