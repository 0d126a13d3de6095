#include "maze/animation/replay.hpp"

#include <limits>

#include "grid/topology.hpp"
#include "maze/carve.hpp"
#include "maze/labyrinth.hpp"

namespace mizmaze {
namespace {

/// All walls, or for a generator that builds them, an open room.
Maze before_carving(MazeOptions options, const Context& context) {
  options.steps = 0;
  return carve(lay_groundwork(options, context), options, context);
}

}  // namespace

Replay::Replay(MazeOptions options, const Context& context)
    : labyrinth_(labyrinth_times(options)),
      maze_(before_carving(options, context)),
      is_carved_(maze_.grid().cell_count()),
      last_step_(maze_.grid().cell_count()) {
  for_each_passage(maze_,
                   [&](EdgeId, CellId a, CellId b) { is_carved_[a] = is_carved_[b] = true; });
  options.events = [&](EdgeId edge, bool opens) { changes_.push_back({edge, opens}); };
  const Maze finished = make_maze(options, context);
  if (labyrinth_ > 0 && !maze_.grid().is_lattice())
    carved_cells_ = cells_before_splits(maze_.grid(), labyrinth_);
  if (labyrinth_ > 0) return;
  place_bridges(finished);
  add_transforms(finished);
}

/// A maze with bridges is drawn in other proportions, so they stand from the first frame.
void Replay::place_bridges(const Maze& finished) {
  maze_.bridges() = finished.bridges();
  std::vector<bool> is_settled(maze_.grid().edge_count());
  for (const Bridge& bridge : finished.bridges()) {
    for (const Side side : {North, East, South, West}) {
      const std::optional<EdgeId> edge = edge_on_side(maze_.grid(), bridge.cell, side);
      if (!edge) continue;
      maze_.set_open(*edge, finished.is_open(*edge));
      is_settled[*edge] = true;
    }
    is_carved_[bridge.cell] = true;
  }
  std::erase_if(changes_, [&](const Change& change) { return is_settled[change.edge]; });
}

/// The walls that weaving and braiding move follow the generator's.
void Replay::add_transforms(const Maze& finished) {
  Maze carved = maze_;
  for (const Change& change : changes_) carved.set_open(change.edge, change.opens);
  for_each_edge(finished.grid(), [&](EdgeId edge, CellId, CellId) {
    const bool opens = finished.is_open(edge);
    if (carved.is_open(edge) != opens) changes_.push_back({edge, opens});
  });
}

void Replay::advance_to(std::uint64_t step) {
  while (step_ < step) apply(changes_[step_++]);
}

void Replay::apply(const Change& change) {
  maze_.set_open(change.edge, change.opens);
  const auto cells = cells_of(maze_.grid(), change.edge);
  if (!cells) return;
  // A passage into new ground marks only the cell that it leads to.
  const bool is_in_old_ground = is_carved_[cells->front()] && is_carved_[cells->back()];
  for (const CellId cell : *cells) {
    if (is_in_old_ground || !is_carved_[cell]) last_step_[cell] = step_;
    is_carved_[cell] = true;
  }
}

Maze Replay::maze(const Context& context) const {
  return make_labyrinth(maze_, labyrinth_, context);
}

std::uint64_t Replay::age_of(CellId cell) const {
  const std::uint32_t last = last_step_[carved_cell(cell)];
  return last == 0 ? std::numeric_limits<std::uint32_t>::max() : step_ - last;
}

/// Each level of a labyrinth cuts a cell into four.
CellId Replay::carved_cell(CellId cell) const {
  if (labyrinth_ == 0) return cell;
  if (!carved_cells_.empty()) return carved_cells_[cell];
  const std::uint32_t width = maze_.grid().width();
  const std::uint32_t fine_width = width << labyrinth_;
  return ((cell / fine_width) >> labyrinth_) * width + ((cell % fine_width) >> labyrinth_);
}

}  // namespace mizmaze
