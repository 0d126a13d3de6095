#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "draw/scene.hpp"
#include "grid/block_form.hpp"
#include "maze/paint/maze_colors.hpp"

// A square maze, taken apart for a tileset to draw. The unit of length is one tile, and the maze's
// top left post lies at the origin.

namespace mizmaze::tiles {

inline constexpr std::array kSides{North, East, South, West};
/// One step toward each side.
inline constexpr std::array<Point, 4> kToward{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr Side opposite(Side side) {
  return static_cast<Side>((side + 2) % 4);
}

constexpr Side clockwise(Side side) {
  return static_cast<Side>((side + 1) % 4);
}

/// A direction, turned a quarter clockwise.
constexpr Point across(Point direction) {
  return {-direction.y, direction.x};
}

/// Random numbers that depend only on a part's place in the maze.
struct Dice {
  std::uint64_t key = 0;

  /// From 0 up to 1.
  double roll() {
    key = mix(key);
    return static_cast<double>(key >> 11) * 0x1p-53;
  }
  double between(double low, double high) { return low + (high - low) * roll(); }
  bool chance(double share) { return roll() < share; }
  /// An offset of up to `reach` each way.
  Point scatter(double reach) { return {between(-reach, reach), between(-reach, reach)}; }
  Point direction();

  template <typename Item, std::size_t Count>
  Item pick(const std::array<Item, Count>& items) {
    return items[static_cast<std::size_t>(roll() * Count)];
  }
};

/// A set of sides: north is 1, east 2, south 4 and west 8.
struct Sides {
  std::uint8_t bits = 0;

  bool has(Side side) const { return ((bits >> side) & 1) != 0; }
  int count() const { return std::popcount(bits); }
  /// The set must not be empty.
  Side first() const { return static_cast<Side>(std::countr_zero(bits)); }
  bool is_straight() const { return count() == 2 && has(opposite(first())); }
  bool is_bend() const { return count() == 2 && !is_straight(); }
};

struct Tile {
  Point center;
  Sides openings;
  /// The ink, unless a coloring gave the cell a color.
  Color color;
  bool is_colored = false;
  Dice dice;
  /// The way up to a door, which runs off the picture.
  bool is_outside = false;
};

/// From the middle of one post to the middle of the next, eastward or southward.
struct Wall {
  Point from;
  Point to;
  /// The walls that meet at each end, this one included.
  Sides at_from;
  Sides at_to;
  /// For a wall of the outline, the way out of the maze; otherwise zero.
  Point outward;
  Color color;
  Dice dice;
};

struct Box {
  Point corner;
  double width = 0;
  double height = 0;

  Box grown(double margin) const {
    return {corner - Point{margin, margin}, width + 2 * margin, height + 2 * margin};
  }
  Box moved(Point shift) const { return {corner + shift, width, height}; }
  Point center() const { return corner + Point{width / 2, height / 2}; }
  /// Clockwise from the top left.
  std::array<Point, 4> corners() const {
    return {corner, corner + Point{width, 0}, corner + Point{width, height},
            corner + Point{0, height}};
  }
};

/// An entry of the block form: a post, a wall, a passage or a cell.
struct Block {
  Box box;
  /// The sides on which it touches a wall or a post.
  Sides walled;
  bool is_walled_to_southeast = false;
  /// A wall or a passage, and not a post or a cell.
  bool is_edge = false;
  Color color;
  bool is_colored = false;
  Dice dice;
};

/// The sides on which the cell at column x and row y is open, doors and seams included.
Sides openings_of(const BlockForm& blocks, std::uint32_t x, std::uint32_t y);

struct Finish {
  Color ink;
  /// How far cells' colors go toward white.
  double lift = 0;
  /// The walls' thickness.
  double wall = 0;
};

class Parts {
 public:
  /// Beyond each seam that `repeats` names, the parts on the far side are listed again, so that
  /// whatever reaches across it is drawn on both sides.
  Parts(const Maze& maze, const MazeColors& colors, Finish finish, Wrap repeats);

  Size size() const { return size_; }
  double wall() const { return finish_.wall; }
  Color ink() const { return finish_.ink; }
  /// Whether the picture is a sheet, to be cut into tiles.
  bool is_sheet() const { return is_sheet_; }
  bool has_coloring() const { return !colors_.is_plain(); }
  bool has_colored_walls() const { return colors_.colors_walls(); }

  std::vector<Tile> tiles() const;
  /// The tiles, and a straight one outside each door.
  std::vector<Tile> corridors() const;
  std::vector<Wall> walls() const;
  /// Posts and walls.
  std::vector<Block> wall_blocks() const;
  /// Cells and passages.
  std::vector<Block> floor_blocks() const;

 private:
  /// A place in the block form, which may lie outside it.
  struct Place {
    int x;
    int y;

    Place step(Side side) const;
    Point center() const { return {x / 2.0, y / 2.0}; }
    bool is_cell() const { return x % 2 != 0 && y % 2 != 0; }
    bool is_post() const { return x % 2 == 0 && y % 2 == 0; }
  };

  std::vector<Place> places() const;
  Place wrapped(Place place) const;
  bool is_present_cell(Place place) const;
  /// Whether the place is a cell of the maze, or touches one.
  bool is_inside(Place place) const;
  bool is_wall(Place place) const;
  bool is_colored_cell(Place place) const;
  Sides walls_around(Place place) const;
  Color floor_color(Place place) const;
  Color wall_color(Place place) const;
  Dice dice_at(Place place) const;
  Block block_at(Place place) const;
  Tile tile_at(Place place) const;

  const MazeColors& colors_;
  Grid grid_;
  BlockForm blocks_;
  Size size_;
  Finish finish_;
  Wrap repeats_;
  bool is_sheet_;
  /// The block form's last column and row.
  Place last_;
};

}  // namespace mizmaze::tiles
