#include "publish/dataset/item_fields.hpp"

#include <algorithm>
#include <bit>

#include "analysis/distances.hpp"
#include "analysis/fields.hpp"

namespace mizmaze {
namespace {

static_assert(std::ranges::equal(std::span(kItemFieldNames).first<4>(),
                                 std::span(kFieldNames).first<4>()));

/// For each cell, a bit for each side that leads a step nearer to the goal.
Field best_moves_of(const Connections& connections, const Field& to_goal) {
  const std::array<CellId, 4> offsets = connections.offsets();
  Field moves(to_goal.size(), kNoValue);
  for (CellId cell = 0; cell < to_goal.size(); ++cell) {
    if (to_goal[cell] == kNoValue) continue;
    moves[cell] = 0;
    for (unsigned open = connections.open_sides(cell); open != 0; open &= open - 1) {
      const int side = std::countr_zero(open);
      if (to_goal[cell + offsets.at(side)] < to_goal[cell]) moves[cell] |= 1 << side;
    }
  }
  return moves;
}

/// The first of each cell's best moves, but along the solution the one that it takes.
Field next_moves_of(const Connections& connections, Field moves, const Route& solution) {
  const std::array<CellId, 4> offsets = connections.offsets();
  for (std::size_t i = 1; i < solution.size(); ++i) {
    for (std::size_t side = 0; side < offsets.size(); ++side) {
      if (solution[i - 1] + offsets.at(side) != solution[i]) moves[solution[i - 1]] &= ~(1 << side);
    }
  }
  for (std::int32_t& move : moves)
    move = move > 0 ? std::countr_zero(static_cast<std::uint32_t>(move)) : kNoValue;
  return moves;
}

}  // namespace

Field item_field(ItemMaker& item, ItemField field, const Context& context) {
  const Maze& maze = item.maze();
  if (field < ItemField::GoalDistance)
    return field_of(maze, static_cast<FieldKind>(field), item.origin().seed, context);
  Field to_goal = distances_from(Graph(maze), maze.ends().goals, context);
  if (field == ItemField::GoalDistance) return to_goal;
  Field moves = best_moves_of(item.connections(), to_goal);
  if (field == ItemField::BestMoves) return moves;
  return next_moves_of(item.connections(), std::move(moves), item.solution());
}

}  // namespace mizmaze
