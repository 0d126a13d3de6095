#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "base/random.hpp"
#include "base/work.hpp"
#include "grid/graph.hpp"
#include "maze/generators/bias.hpp"
#include "mizmaze/make_maze.hpp"

namespace mizmaze {

/// What a generator changes walls with. It counts them for `steps` and for progress, and passes
/// them on as events.
class Carver {
 public:
  Carver(Maze& maze, const MazeOptions& options, const Context& context)
      : maze_(maze),
        events_(options.events),
        context_(context),
        steps_left_(options.steps.value_or(std::numeric_limits<std::uint64_t>::max())),
        is_watched_(options.steps || options.events) {}

  const Grid& grid() const { return maze_.grid(); }
  const Context& context() const { return context_; }

  /// Once the steps are used up, these do nothing.
  void open(EdgeId edge) { change(edge, true); }
  void close(EdgeId edge) { change(edge, false); }
  bool is_spent() const { return steps_left_ == 0; }

  /// Whether the order of the changes can be seen. If not, a generator may write to `passages`
  /// itself, and only `count` what it does.
  bool is_watched() const { return is_watched_; }
  BitPlane& passages() { return maze_.passages(); }
  void count(std::uint64_t changes = 1) {
    done_ += changes;
    spend(changes);
  }

  /// For work that changes no wall, so that it too can be canceled.
  void spend(std::uint64_t work = 1) {
    unreported_ += work;
    if (unreported_ < kWorkBetweenReports) return;
    unreported_ = 0;
    report(context_, "carving", done_, grid().cell_count());
  }

 private:
  static constexpr std::uint64_t kWorkBetweenReports = 1 << 14;

  void change(EdgeId edge, bool open) {
    count();
    if (is_spent()) return;
    --steps_left_;
    maze_.set_open(edge, open);
    if (events_) events_(edge, open);
  }

  Maze& maze_;
  const CarvingEvents& events_;
  const Context& context_;
  std::uint64_t steps_left_;
  bool is_watched_;
  std::uint64_t done_ = 0;
  std::uint64_t unreported_ = 0;
};

/// Where a generator may carve: the edges that may open, and a cell to start from in each connected
/// part.
struct Room {
  Graph graph;
  std::vector<Node> starts;
  Bias bias;
};

/// The edge on the east or south of a lattice's cell.
inline EdgeId lattice_edge(const Grid& grid, std::uint32_t x, std::uint32_t y, std::uint32_t side) {
  return 2 * (EdgeId{y} * grid.width() + x) + side;
}

}  // namespace mizmaze
