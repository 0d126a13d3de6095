#pragma once

#include <optional>
#include <vector>

#include "formats/tracing/hue.hpp"
#include "grid/point.hpp"
#include "mizmaze/ends.hpp"
#include "mizmaze/message.hpp"

namespace mizmaze::tracing {

struct DoorClue {
  CellId cell = 0;
  Point place;
};

struct MarkClue {
  /// Empty if it lies outside the maze, or where there is no floor.
  std::optional<CellId> cell;
  Point place;
  double radius = 0;
  Hue hue = Hue::Gray;
  bool is_faint = false;
  /// Whether it is the color of the floor in several cells.
  bool is_floor = false;
  /// Whether it is a disc or a square, and not a drawing of something.
  bool is_solid = true;
};

/// All that a picture shows of where to start and where to go.
struct EndClues {
  std::vector<DoorClue> doors;
  /// In another color than the walls.
  std::vector<MarkClue> marks;
  /// Dots and letters in the walls' color.
  std::vector<MarkClue> signs;
  /// Whether a strong mark lies among the walls, but not on the floor. It may be meant as an end.
  bool has_stranded_mark = false;
  std::optional<CellId> middle_room;
  double corridor_width = 0;
};

struct ShownEnds {
  /// Both or neither. It has no doors.
  Ends ends;
  /// If there are none: what the picture has, to follow "it has".
  Message instead;
  /// Whether they are two doors, and a mark points at each.
  bool are_marked = false;
};

ShownEnds ends_shown_by(EndClues clues);

}  // namespace mizmaze::tracing
