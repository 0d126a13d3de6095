#pragma once

#include <optional>
#include <vector>

#include "automaton/objects/live_cells.hpp"
#include "mizmaze/rule.hpp"

namespace mizmaze {

/// All phases of something that repeats.
struct Cycle {
  std::vector<LiveCells> phases;
  /// How far it moves in one period.
  std::int32_t dx = 0;
  std::int32_t dy = 0;
};

/// Empty unless these very cells come back, alone on the plane, before some `patience` of cells
/// have been worked out.
std::optional<Cycle> find_cycle(const LiveCells& cells, const Rule::Table& table,
                                std::uint64_t patience);

/// Parts a cycle into groups that would each do the same alone. Gives their first phases.
std::vector<LiveCells> independent_parts(const Cycle& cycle, const Rule::Table& table);

}  // namespace mizmaze
