#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "automaton/background.hpp"
#include "automaton/plane_tile.hpp"
#include "mizmaze/pattern.hpp"

namespace mizmaze {

/// The unbounded plane, for rules that reach one cell, as tiles that exist only where cells are.
///
/// Time passes in rounds of up to six generations. If a tile and its margin are as they were two
/// rounds ago, the tile will become what it was one round ago, which its other phase still holds.
/// So it sleeps, at no cost, until a change nearby wakes it. In rounds of one generation that
/// covers periods 1 and 2, and in rounds of six every period that divides 12.
class Plane {
 public:
  /// The pattern has a `corner`, and cells with as many states as its rule.
  explicit Plane(const Pattern& pattern);

  void advance(std::uint64_t steps, const Context& context);

  Census census() const;
  Cells cells_in(const Bounds& window) const;
  /// All cells, counted from the corner of their bounding box.
  std::vector<Streak> runs(Position corner) const;

 private:
  struct CornerHash {
    std::size_t operator()(Position corner) const;
  };

  void add_cells(const Cells& cells, Position corner);
  void add_run(const Streak& run, Position corner);
  /// These two make the tile if there is none.
  PlaneTile& tile_holding(Position cell);
  PlaneTile& neighbor(PlaneTile& tile, int dx, int dy);
  void remove(PlaneTile& tile);

  void wake(PlaneTile& tile);
  /// Wakes each tile that has some of these cells in itself or in its margin.
  void wake_around(PlaneTile& tile, RowsAndColumns cells);
  void wake_all();
  void run_round(int steps, const Context& context);
  void run_tiles(const Round& round, const Context& context);

  Stencil stencil_;
  Background background_;
  unsigned states_;
  std::size_t planes_;
  std::uint64_t generation_;

  std::unordered_map<Position, PlaneTile, CornerHash> tiles_;
  unsigned phase_ = 0;
  /// The tiles of the next round, and of this one.
  std::vector<PlaneTile*> awake_;
  std::vector<PlaneTile*> running_;
  /// The lengths of the last two rounds.
  std::array<int, 2> last_steps_{};
  /// One for each thread.
  std::vector<TileBatch> batches_;
};

}  // namespace mizmaze
