#pragma once

#include <string_view>
#include <vector>

#include "figure/mark.hpp"
#include "maze/paper/pencil_lines.hpp"

namespace mizmaze {

/// The arrows, words and pictures that tell where a maze starts and ends.
class EndSigns {
 public:
  /// The look must outlive this. Only the projection's slant matters yet.
  EndSigns(const PlacedMaze& unplaced, const PuzzleLook& look);

  /// The ends that have no room for a sign, and so need a symbol and a note on what it means.
  const Marks& unsigned_ends() const { return unsigned_ends_; }
  /// What is left of a box when each sign has room on its side.
  Box room_in(Box box) const;
  /// The signs stay inside `box`, and clear of walls so thick. Over a picture, they get a white
  /// ground.
  void add_to(Page& page, const PlacedMaze& placed, const Box& box, double wall,
              bool is_over_picture) const;

 private:
  struct Sign {
    Door door;
    /// The side of the page that the door faces.
    Point outward;
    bool is_start;
  };

  const PuzzleLook& look_;
  std::vector<Sign> signs_;
  Marks unsigned_ends_;
};

/// Whether one of the ends lies in the middle of a round maze.
bool ends_in_hub(const Maze& maze);
/// The radius that such a middle needs for its word and its picture.
double hub_radius(const PuzzleLook& look);

/// About the room that a line of bold text takes.
Point size_of_words(std::string_view words, double font_size);

}  // namespace mizmaze
