#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "automaton/background.hpp"
#include "automaton/engines/engine.hpp"
#include "automaton/engines/plane_tile.hpp"
#include "grid/quadtree/quadtree.hpp"
#include "mizmaze/pattern.hpp"

namespace mizmaze {

/// The unbounded plane, for rules that reach one cell, as tiles that exist only where cells are.
///
/// Time passes in rounds of up to six generations. If a tile and its margin are as they were two
/// rounds ago, the tile will become what it was one round ago, which its other phase still holds.
/// So it sleeps, at no cost, until a change nearby wakes it. In rounds of one generation that
/// covers periods 1 and 2, and in rounds of six every period that divides 12.
class Plane final : public Engine {
 public:
  Plane(const Pattern& start, std::uint64_t memory_bytes);

  /// Whether tiles reach as far out as this box.
  static bool can_reach(const BigBounds& box);
  static std::size_t bytes_a_tile(std::size_t planes);

  void advance(const BigInt& steps, const Context& context) override;
  BigCensus census() const override;
  Cells cells_in(const BigPosition& corner, Size size) const override;
  void copy_cells_to(Pattern& pattern) const override;

  std::size_t tile_count() const { return tiles_.size(); }
  /// Both only before the first step.
  void add(const CellPatch& patch);
  void add(const NodeStore& nodes, Root root);
  Root add_to(NodeStore& nodes) const;

 private:
  void for_each_patch(const PatchSink& take) const;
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
  std::uint64_t memory_bytes_;
  BigInt generation_;

  std::unordered_map<Position, PlaneTile, PositionHash> tiles_;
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
