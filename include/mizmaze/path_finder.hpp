#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "mizmaze/context.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/geometry.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

class PreparedMap;

enum class Moves : std::uint8_t {
  Four,   ///< North, east, south and west.
  Eight,  ///< Diagonals too, which cost the root of 2 and cut no corner.
};

struct PathQuery {
  Position start;
  Position goal;
};

/// A flat map of squares, prepared once for many shortest paths. It knows only wall and floor. It
/// is cheap to copy, and any number of threads may ask it at once.
///
/// A square that lies outside the map or in a wall is refused with `Fault::BadInput`.
class PathFinder {
 public:
  /// A cave, a dungeon, or a square maze in its block form, where cell (x, y) is square
  /// (2x + 1, 2y + 1).
  explicit PathFinder(const Subject& map, Moves moves = Moves::Eight, const Context& context = {});
  /// Any file of such a map. In one of MovingAI's, no step leads between land and water.
  explicit PathFinder(const InputFile& map, Moves moves = Moves::Eight,
                      const Context& context = {});

  Size size() const;

  /// Every square of a shortest path, with both ends. Throws `Fault::NoAnswer` if there is none.
  std::vector<Position> path(Position start, Position goal) const;
  /// The length of a shortest path for each query, or infinity. The threads share the queries.
  std::vector<double> lengths(std::span<const PathQuery> queries,
                              const Context& context = {}) const;

 private:
  std::shared_ptr<const PreparedMap> map_;
};

}  // namespace mizmaze
