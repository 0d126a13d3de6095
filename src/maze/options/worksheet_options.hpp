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
        "Make a maze's PDF a sheet to hand out, with the solution on a second page. A new maze is "
        "then designed, has varied ends, "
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
        "The words for Maze,Start,Finish,Answers and if need be Name,Date, in another language; "
        "three more replace the notes on bridges, stairs and seams. On "
        "a worksheet without --title, the first is the heading.",
    .applies = "with --worksheet",
    .serves = kForPdf,
};

inline constexpr Option kTask{
    .name = "task",
    .placeholder = "TEXT",
    .help = "A line above the maze that says what to do.",
    .applies = "with --worksheet",
    .serves = kForPdf,
};

/// `physical_options`, and those of a worksheet.
OptionGroup physical_options_for_mazes();
void read_ball(Arguments& arguments, PhysicalOptions& physical);

/// The first of `--words`.
std::string read_word_for_maze(Arguments& arguments);
/// The rest of them, and `--task`.
WorksheetWords read_sheet_words(Arguments& arguments);

/// The title must have been read.
void read_worksheet(Arguments& arguments, PhysicalOptions& physical);

/// Whether a worksheet's defaults may shape the maze. A recipe that is redone keeps its cells.
bool is_new_worksheet(const Arguments& arguments);
/// What suits a new worksheet's grade; empty if it has none.
std::optional<Size> worksheet_size(Arguments& arguments, GridKind grid, bool has_shape);
/// Varies the ends of a new worksheet. The grid and the generator must have been read.
void preset_worksheet_ends(Arguments& arguments, const MazeOptions& options);

}  // namespace mizmaze
