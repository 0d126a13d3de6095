#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "mizmaze/context.hpp"
#include "mizmaze/maze.hpp"
#include "mizmaze/range.hpp"
#include "mizmaze/seed.hpp"
#include "mizmaze/tones.hpp"
#include "mizmaze/transform.hpp"

namespace mizmaze {

/// Those from `Eller` to `Division` work on rows, and need a whole rectangle of square cells on one
/// floor.
enum class Algorithm : std::uint8_t {
  Kruskal,
  Backtracker,
  HuntAndKill,
  Prim,
  GrowingTree,
  Wilson,
  AldousBroder,
  Eller,
  Sidewinder,
  BinaryTree,
  Division,
  Percolation,  ///< Carves nothing but `MazeOptions::percolation`, so some cells may be cut off.
};

/// Which of its active cells the growing tree goes on from: a weight for each choice.
struct GrowthPolicy {
  std::uint16_t newest = 0;
  std::uint16_t oldest = 0;
  std::uint16_t random = 0;
  std::uint16_t middle = 0;
};

enum class Grade : std::uint8_t { Easy, Medium, Hard, Expert };

/// What a maze that is made to order must be like. Seeds derived from the maze's own are tried in
/// turn, so the search is as reproducible as any maze.
struct MazeRequirements {
  /// Against other mazes with the same options.
  std::optional<Grade> grade;
  /// `SolutionStatistics::difficulty`.
  std::optional<Range<double>> difficulty;
  /// In cells.
  std::optional<Range<std::uint64_t>> solution_length;
  /// The most mazes to try. Left out, it falls with the size, so that failure comes soon.
  std::optional<std::uint32_t> tries;
};

/// The part of a maze that draws a picture.
enum class DrawWith : std::uint8_t {
  Walls,     ///< They are dense and thick where `MazeOptions::picture` is dark.
  Solution,  ///< It covers the `mask` or the `shape`, and the maze fills the whole grid.
  Line,      ///< A labyrinth's loop is dense where the picture is dark. See `Style::line`.
};

/// Receives each change to a wall, in the order in which the generator makes them.
using CarvingEvents = std::function<void(EdgeId edge, bool open)>;

struct MazeOptions {
  Size size{19, 10};
  Seed seed = 0;
  Algorithm algorithm = Algorithm::Kruskal;
  GridKind grid = GridKind::Square;
  std::uint32_t floors = 1;
  /// With several floors: the percentage of cells that may have stairs up.
  double stairs = 10;
  Wrap wrap = Wrap::None;
  /// The outline, as for `Grid::masked`. Each island gets a maze of its own.
  std::optional<BitPlane> mask;
  /// Joins those islands by the shortest corridors, so that they are one maze.
  bool joins_islands = false;
  /// In place of `mask`.
  std::optional<Shape> shape;
  /// Fits the shape to the grid's box, as version 1 did, and not to the cells' own symmetry.
  bool fits_shape_to_box = false;
  /// On a cube or a sphere, `size` is that of one of six faces, and `grid` and `wrap` stay as they
  /// are. A cylinder takes any grid that can be a ring.
  Surface surface = Surface::Flat;
  /// In place of a grid: `classical`, `chartres`, a number of circuits such as `11`, or their order
  /// such as `3-2-1-4-7-6-5`.
  std::string circuits;

  /// It is stretched over the size, and needs `GridKind::Voronoi`.
  std::shared_ptr<const PictureTones> picture;
  DrawWith draw_with = DrawWith::Walls;
  /// All walls are equally thick, so their spacing alone draws the picture.
  bool is_for_one_pen = false;

  /// The number of separate systems of corridors.
  std::uint32_t regions = 1;

  /// From -99, for vertical corridors, to 99, for horizontal ones. Only for square cells, and not
  /// for the two random walks.
  int bias = 0;
  /// Only for the growing tree. Left out: newest and random, half each.
  std::optional<GrowthPolicy> policy;
  /// Only for division, which leaves chambers of up to this many cells a side open.
  std::uint32_t rooms = 1;
  /// The chance, in percent, that each wall which the algorithm leaves is opened. Left out: 0, or
  /// 40 for `Algorithm::Percolation`.
  std::optional<double> percolation;

  /// The transforms, which are applied in this order.
  double weave = 0;
  double braid = 0;
  std::uint32_t labyrinth = 0;

  /// Left out: corners, two cells far apart where a seam joins those, those of a longest path for
  /// `Algorithm::Percolation`, or none for a labyrinth or several regions. With corners, a
  /// labyrinth's outermost loop is cut open.
  std::optional<EndsChoice> ends;
  /// Leaves no doors in the outline, even for the ends.
  bool is_closed = false;
  MazeRequirements requirements;
  /// Moves walls until the maze is a good puzzle by `PuzzleMeasures`, and meets the requirements.
  /// This comes after the weave, and before the braid.
  bool is_designed = false;

  /// Stops after this many walls have fallen, or for division have risen.
  std::optional<std::uint64_t> steps;
  CarvingEvents events;
};

Maze make_maze(const MazeOptions& options, const Context& context = {});

}  // namespace mizmaze
