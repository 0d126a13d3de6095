// The basins are joined into one tree. A basin's *tip* is its cell nearest the origin, and there it
// opens one edge toward the origin. The cell beyond is nearer still, so it lies in a basin with a
// nearer tip: links can form no loop, and following them leads to the origin.

#include <algorithm>
#include <cstdlib>
#include <map>
#include <mutex>
#include <tuple>

#include "grid/topology.hpp"
#include "world/basins.hpp"
#include "world/window_pieces.hpp"

namespace mizmaze {
namespace {

bool is_nearer(Position a, Position b) {
  const auto order = [](Position cell) {
    return std::tuple(std::abs(cell.x) + std::abs(cell.y), cell.y, cell.x);
  };
  return order(a) < order(b);
}

/// Searches the cell's basin for a nearer one, trying the nearest first so as to stop early.
bool is_tip(Basins& basins, Position tip) {
  const auto is_farther = [](Position a, Position b) { return is_nearer(b, a); };
  const std::uint32_t basin = basins.settle(tip).basin;
  basins.settle(tip).is_marked = true;
  std::vector<Position> heap{tip};
  while (!heap.empty()) {
    std::ranges::pop_heap(heap, is_farther);
    const Position position = heap.back();
    heap.pop_back();
    for (const Side side : {North, East, South, West}) {
      const Position next = neighbor(position, side);
      Basins::Cell& cell = basins.settle(next);
      if (cell.basin != basin || cell.is_marked) continue;
      if (is_nearer(next, tip)) return false;
      cell.is_marked = true;
      heap.push_back(next);
      std::ranges::push_heap(heap, is_farther);
    }
  }
  return true;
}

void link_toward_origin(Basins& basins, Position tip) {
  if (tip == Position{}) return;
  const Side across = tip.x > 0 ? West : East;
  const Side down = tip.y > 0 ? North : South;
  const bool goes_across =
      tip.y == 0 || (tip.x != 0 && basins.rank(tip, across) < basins.rank(tip, down));
  basins.open(tip, goes_across ? across : down);
}

/// Settles a piece and the cells around it, and opens every link that touches the piece.
void explore(Basins& basins, const Bounds& piece) {
  std::map<std::uint32_t, Position> nearest_of_basin;
  for (std::int64_t y = piece.corner.y - 1; y <= piece.corner.y + piece.size.height; ++y) {
    for (std::int64_t x = piece.corner.x - 1; x <= piece.corner.x + piece.size.width; ++x) {
      Position& nearest =
          nearest_of_basin.try_emplace(basins.settle({x, y}).basin, Position{x, y}).first->second;
      if (is_nearer({x, y}, nearest)) nearest = {x, y};
    }
  }
  for (const auto& [basin, nearest] : nearest_of_basin) {
    if (is_tip(basins, nearest)) link_toward_origin(basins, nearest);
  }
}

/// Returns the doors.
std::vector<Door> copy_piece(Basins& basins, const Bounds& piece, const WorldWindow& window,
                             Maze& maze) {
  const auto left = static_cast<std::uint32_t>(piece.corner.x - window.at.x);
  const auto top = static_cast<std::uint32_t>(piece.corner.y - window.at.y);
  std::vector<Door> doors;
  for (std::uint32_t y = top; y < top + piece.size.height; ++y) {
    for (std::uint32_t x = left; x < left + piece.size.width; ++x) {
      const unsigned open = basins.settle({window.at.x + x, window.at.y + y}).open;
      const std::array leaves{y == 0, x + 1 == window.size.width, y + 1 == window.size.height,
                              x == 0};
      const auto is_open = [open](Side side) { return ((open >> side) & 1) != 0; };
      maze.passages().set(x, 2 * y + kEastEdge, is_open(East) && !leaves[East]);
      maze.passages().set(x, 2 * y + kSouthEdge, is_open(South) && !leaves[South]);
      for (const Side side : {North, East, South, West}) {
        if (leaves.at(side) && is_open(side)) doors.push_back({y * window.size.width + x, side});
      }
    }
  }
  return doors;
}

}  // namespace

Maze make_world_maze(const WorldWindow& window, const Context& context) {
  check_window(window);
  return part_of_world_maze(window, context);
}

Maze part_of_world_maze(const WorldWindow& window, const Context& context) {
  Maze maze{Grid(window.size)};
  std::vector<Door>& doors = maze.ends().doors;
  std::mutex doors_mutex;
  for_each_piece(window, context, [&](const Bounds& piece) {
    Basins basins(window.seed);
    explore(basins, piece);
    const std::vector<Door> found = copy_piece(basins, piece, window, maze);
    const std::scoped_lock lock(doors_mutex);
    doors.insert(doors.end(), found.begin(), found.end());
  });
  std::ranges::sort(doors, {}, [](Door door) { return std::pair(door.cell, door.side); });
  return maze;
}

}  // namespace mizmaze
