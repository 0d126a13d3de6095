#pragma once

#include <array>
#include <optional>
#include <vector>

#include "formats/tracing/cell_places.hpp"
#include "formats/tracing/end_clues.hpp"
#include "formats/tracing/wall_group.hpp"
#include "mizmaze/bit_plane.hpp"
#include "mizmaze/maze.hpp"

namespace mizmaze::tracing {

/// One way to read a group of walls as a maze.
struct Attempt {
  /// A lattice's block form, or else small squares of wall and floor.
  BitPlane walls;
  bool is_lattice = false;
  /// Whether each square is a tile of the picture, and so as wide as a corridor.
  bool is_tile_map = false;
  std::vector<Bridge> bridges;
  /// In the group's pixels.
  CellPlaces places;
  ShownEnds ends;

  /// Pairs of cells with a wall between them that may be a gap.
  std::vector<std::array<CellId, 2>> doubtful_walls;
  /// And with a gap that may be a wall.
  std::vector<std::array<CellId, 2>> doubtful_gaps;
  /// Cells with ink in them, which may be a wall unless the maze is perfect without.
  std::vector<CellId> doubtful_cells;

  // A wall that was missed makes a loop or a door, and one that is not there makes a region.
  std::size_t regions = 1;
  std::vector<DoorClue> doors;
  /// The cells by which doors are wider than one.
  std::size_t door_excess = 0;
  /// Loops round walls, and those round the places where a room lacks posts.
  std::size_t loops = 0;
  std::size_t room_loops = 0;
  /// Whether its floor may be the true walls: marks stand in its walls, or a corridor runs all
  /// round it.
  bool may_be_inside_out = false;

  bool has_ends() const { return !ends.ends.is_empty(); }
  bool is_sound() const { return regions == 1 && doors.size() <= 2; }
  bool is_perfect() const { return is_sound() && loops + room_loops == 0 && doubtful_gaps.empty(); }
};

/// Why a group could not be read. A later one says more.
enum class Obstacle : std::uint8_t { NoMaze, Broken, Outlined, SeveralMazes };

struct Outcome {
  std::optional<Attempt> attempt;
  Obstacle obstacle = Obstacle::NoMaze;
};

/// As square cells, at any angle and in perspective.
Outcome read_lattice(const WallGroup& group);
/// As corridors of any shape.
Outcome read_corridors(const WallGroup& group);

/// Its outermost rows and columns.
inline std::array<PixelBox, 4> sides_of(const PixelBox& box) {
  return {{{box.left, box.top, box.right, box.top + 1},
           {box.left, box.bottom - 1, box.right, box.bottom},
           {box.left, box.top, box.left + 1, box.bottom},
           {box.right - 1, box.top, box.right, box.bottom}}};
}

/// `cell_under` gives a blot's cell, if it has one.
template <typename CellUnder>
void add_marks(const WallGroup& group, const CellUnder& cell_under, EndClues& clues) {
  const auto clue_of = [&](const Blot& blot) {
    return MarkClue{cell_under(blot), blot.box.center(), blot.box.longer_side() / 2.0,
                    blot.hue,         blot.is_faint,     blot.is_floor,
                    blot.is_solid()};
  };
  for (const Blot& sign : group.signs) clues.signs.push_back(clue_of(sign));
  for (const Blot& blot : group.blots) {
    const MarkClue& mark = clues.marks.emplace_back(clue_of(blot));
    const auto is_near = [&](const DoorClue& door) {
      return length_of(door.place - mark.place) < mark.radius + 2 * group.corridor_width;
    };
    const Pixel center = pixel_under(mark.place);
    clues.has_stranded_mark |= !mark.cell && !mark.is_faint && !mark.is_floor &&
                               group.outside.has(center) && group.outside[center] == 0 &&
                               std::ranges::none_of(clues.doors, is_near);
  }
}

}  // namespace mizmaze::tracing
