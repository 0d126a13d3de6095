#pragma once

#include <functional>
#include <string>
#include <vector>

#include "figure/mark.hpp"
#include "maze/paper/pencil_lines.hpp"

namespace mizmaze {

/// The lines under a maze that explain its symbols, bridges, stairs and seams.
class SheetNotes {
 public:
  /// `ends` have no sign of their own. In a picture those are lettered disks, as its painter draws
  /// them, and for a pencil a dot and a star.
  SheetNotes(const Maze& maze, const Marks& ends, const WorksheetWords& words, bool is_picture);

  double height() const;
  /// From the top of the box.
  void add_to(Page& page, Box box, Color ink) const;

 private:
  struct Note {
    SignPicture symbol;
    std::string text;
  };

  std::vector<Note> notes_;
};

/// The room that `add_seam_letters` needs round a maze.
double room_for_seam_letters(const Maze& maze);
/// Sets the same letter at both ends of each passage that crosses a seam.
void add_seam_letters(Page& page, const PlacedMaze& placed, Color ink);

/// A dot for the start, or a star for the goal.
Path end_symbol(bool is_start, Point center, double size);
/// With five points.
Path star_at(Point center, double radius);

}  // namespace mizmaze
