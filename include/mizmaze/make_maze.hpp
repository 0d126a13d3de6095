#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "mizmaze/context.hpp"
#include "mizmaze/maze.hpp"
#include "mizmaze/range.hpp"
#include "mizmaze/seed.hpp"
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
  /// The number of separate systems of corridors.
  std::uint32_t regions = 1;

  /// From -99, for vertical corridors, to 99, for horizontal ones. Only for square cells, and not
  /// for the two random walks.
  int bias = 0;
  /// Only for the growing tree. Left out: newest and random, half each.
  std::optional<GrowthPolicy> policy;
  /// Only for division, which leaves chambers of up to this many cells a side open.
  std::uint32_t rooms = 1;

  /// The transforms, which are applied in this order.
  double weave = 0;
  double braid = 0;
  std::uint32_t labyrinth = 0;

  /// Left out: corners, two cells far apart where a seam joins those, or none for a labyrinth or
  /// several regions. With corners, a labyrinth's outermost loop is cut open.
  std::optional<EndsChoice> ends;
  /// Leaves no doors in the outline, even for the ends.
  bool is_closed = false;
  MazeRequirements requirements;

  /// Stops after this many walls have fallen, or for division have risen.
  std::optional<std::uint64_t> steps;
  CarvingEvents events;
};

Maze make_maze(const MazeOptions& options, const Context& context = {});

}  // namespace mizmaze
