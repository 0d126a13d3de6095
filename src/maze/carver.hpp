#pragma once

#include <cstdint>
#include <limits>
#include <span>

#include "base/random.hpp"
#include "base/work.hpp"
#include "grid/graph.hpp"
#include "mizmaze/generate.hpp"

namespace mizmaze {

/// What a generator knocks walls down with. It counts them for `steps` and for progress, and
/// passes them on as events.
class Carver {
 public:
  Carver(Maze& maze, const MazeOptions& options, const Context& context)
      : maze_(maze),
        events_(options.events),
        steps_left_(options.steps.value_or(std::numeric_limits<std::uint64_t>::max())),
        pace_(context, "carving", maze.grid().cell_count()) {}

  /// Once the steps are used up, this does nothing.
  void open(EdgeId edge) {
    pace_.tick();
    if (steps_left_ == 0) return;
    --steps_left_;
    maze_.set_open(edge);
    if (events_) events_(edge, true);
  }

 private:
  Maze& maze_;
  const CarvingEvents& events_;
  std::uint64_t steps_left_;
  Pace pace_;
};

/// The room that there is to carve: the edges that may open, and a cell in each part that they
/// join.
struct Room {
  Graph graph;
  std::vector<Node> starts;
};

}  // namespace mizmaze
