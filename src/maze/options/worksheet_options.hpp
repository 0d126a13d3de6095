#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mizmaze/make_maze.hpp"
#include "mizmaze/physical.hpp"
#include "recipe/arguments.hpp"
#include "recipe/services.hpp"

namespace mizmaze {

inline constexpr Option kWorksheet{
    .name = "worksheet",
    .type = OptionType::Flag,
    .help =
        "Make a maze's PDF a sheet to hand out, with the solution on a second page. A new maze "
        "then "
        "gets its size from a grade of --difficulty, joins its islands, and if round leads from "
        "the "
        "rim to the center.",
    .applies = "to mazes",
    .serves = kForPdf,
};
inline constexpr Option kWords{
    .name = "words",
    .placeholder = "WORD,WORD,...",
    .help =
        "The words for Maze,Start,Finish,Answers and if need be Name,Date, in another language. On "
        "a worksheet without --title, the first is the heading.",
    .applies = "with --worksheet",
    .serves = kForPdf,
};

/// `physical_options`, and those of a worksheet.
OptionGroup physical_options_for_mazes();
void read_ball(Arguments& arguments, PhysicalOptions& physical);

/// Always six: those for Name and Date are filled in if they were left out.
std::vector<std::string> read_words(Arguments& arguments);

/// The title must have been read.
void read_worksheet(Arguments& arguments, PhysicalOptions& physical);

/// Whether a worksheet's defaults may shape the maze. A recipe that is redone keeps its cells.
bool is_new_worksheet(const Arguments& arguments);
/// What suits a new worksheet's grade; empty if it has none.
std::optional<Size> worksheet_size(Arguments& arguments, GridKind grid, bool has_shape);
/// Leads a new round worksheet from its rim to its center. The grid and the generator must have
/// been read.
void preset_worksheet_ends(Arguments& arguments, const MazeOptions& options);

}  // namespace mizmaze
