#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "grid/polygons.hpp"
#include "maze/circuits/circuit_order.hpp"
#include "maze/groundwork.hpp"

namespace mizmaze {

/// The cells of a labyrinth's one path, gathered by their corners' places. Cells that touch must
/// give the same points along what they share. A corridor is 1 wide.
class PathCells {
 public:
  /// Clockwise or not. Returns the cell's number.
  CellId add(std::vector<Point> corners);
  /// One that is no part of the path, and is drawn as solid wall.
  void add_stone(std::vector<Point> corners) { stones_.push_back(add(std::move(corners))); }
  void join(CellId a, CellId b) { passages_.emplace_back(a, b); }

  /// The start gets a door in its lowest outer side.
  Groundwork finish(CellId start, CellId goal) &&;

 private:
  Polygons polygons_;
  std::map<std::pair<std::int64_t, std::int64_t>, std::uint32_t> corner_at_;
  std::vector<std::pair<CellId, CellId>> passages_;
  std::vector<CellId> stones_;
};

/// In the shape that is drawn from a cross and four dots.
Groundwork classical_labyrinth(int circuits);
/// In concentric circles.
Groundwork round_labyrinth(const CircuitOrder& order);

}  // namespace mizmaze
