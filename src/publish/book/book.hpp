#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mizmaze/context.hpp"
#include "mizmaze/io.hpp"
#include "mizmaze/make_maze.hpp"
#include "mizmaze/physical.hpp"
#include "recipe/operation.hpp"

namespace mizmaze {

/// Whom a book is for, which sets its difficulty, its narrowest corridors and its lines.
enum class Age : std::uint8_t { All, From4To6, From6To8, From8To12, Teen, Adult };

struct Trim {
  Paper paper{8.5 * kInch, 11 * kInch};
  /// The pages that a printer will bind at this size.
  Range<std::uint32_t> pages{24, 590};
};

struct BookWords {
  std::string title = "Mazes";
  std::string subtitle;
  std::string author;
  std::string maze = "Maze";
  std::string start = "Start";
  std::string finish = "Finish";
  std::string answers = "Answers";
  std::string name = "Name";
  std::string date = "Date";
};

struct BookOptions {
  std::uint32_t count = 50;
  Seed seed = 0;
  /// From 1 to 32. Two volumes never share a maze, whatever their other options.
  std::uint32_t volume = 1;
  Age age = Age::All;
  /// In place of the age's range.
  std::optional<Range<double>> difficulty;
  /// The first and the last quarter of that range to use.
  Range<Grade> grades{Grade::Easy, Grade::Expert};
  /// One size for every maze. Left out, each is as large as its difficulty needs.
  std::optional<Size> size;
  /// What to mix; if empty, everything that suits. A shape that is left out is a plain outline.
  std::vector<GridKind> grids;
  std::vector<std::optional<Shape>> shapes;
  bool fits_shapes_to_box = false;
  std::vector<Algorithm> algorithms;

  Trim trim;
  /// In millimeters: the outer margins, and the puzzles' lines.
  double margin = kInch / 2;
  std::optional<double> wall;
  /// On each page of the key: 4, 6 or 9; or 0 for no key.
  std::uint32_t answers = 6;
  /// Leaves the back of each puzzle blank.
  bool single_sided = false;
  /// Makes loose sheets with lines for a name and a date, and no title page.
  bool worksheet = false;
  BookWords words;
  /// A font family; if empty, the default font.
  std::string font;
};

struct BookPuzzle {
  /// What `make_maze` makes it from.
  MazeOptions options;
  double difficulty = 0;
  std::uint32_t page = 0;
  /// 0 without a key.
  std::uint32_t answer_page = 0;
};

const Operation& book_operation();

inline const Command& book_command() {
  return book_operation().command;
}

/// Like `Recipe::read`, but throws unless the file is a book's recipe.
Recipe read_book_recipe(const InputFile& file);

/// Writes a book's interior as a PDF. Throws, saying what to change, rather than break a rule of
/// print; too few pages to bind only draw a remark. A recipe that was read from a file gives the
/// puzzles that the file lists, unless an option that chooses puzzles has changed.
///
/// Returns the resolved recipe and a list of the puzzles as JSON, which also goes beside a file as
/// `NAME.recipe.json`: printers want no metadata in the PDF. Without `Context::force`, this never
/// replaces a file there that has anything which would be lost.
std::string write_book(const Recipe& recipe, Sink& sink, const Context& context);

void check_is_pdf_name(const std::string& path);
std::string save_book(const Recipe& recipe, const std::string& path, const Context& context);
void hand_over_book(const Recipe& recipe, const FileHandler& take, const Context& context);

}  // namespace mizmaze
