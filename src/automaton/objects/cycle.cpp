#include "automaton/objects/cycle.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include <array>
#include <limits>
#include "automaton/rule_table.hpp"
#include "base/disjoint_sets.hpp"

namespace mizmaze {
namespace {

bool has_shape_of(const LiveCells& a, const LiveCells& b) {
  const LiveCell shift{a.front().y - b.front().y, a.front().x - b.front().x};
  return std::ranges::equal(a, b, [&](LiveCell one, LiveCell other) {
    return one == LiveCell{other.y + shift.y, other.x + shift.x};
  });
}

/// The live cells of a 3x3 block: for each of its rows, a range of places in a list.
struct Surroundings3x3 {
  LiveCell middle;
  /// As in `Rule::Table`.
  unsigned block = 0;
  std::array<std::uint32_t, 3> firsts{};
  std::array<std::uint32_t, 3> ends{};
};

unsigned bit_in_block(LiveCell cell, LiveCell middle) {
  return 1U << (4 - 3 * (cell.y - middle.y) - (cell.x - middle.x));
}

/// Visits, in reading order, each block that has a live cell.
template <typename Visit>
void for_each_block(const LiveCells& cells, const Visit& visit) {
  const auto count = static_cast<std::uint32_t>(cells.size());
  Surroundings3x3 around{.middle = {cells.front().y - 1, cells.front().x - 1}};
  while (around.firsts[0] < count) {
    const auto [y, x] = around.middle;
    around.block = 0;
    LiveCell next{std::numeric_limits<std::int32_t>::max(), 0};
    for (std::int32_t row = 0; row < 3; ++row) {
      std::uint32_t& first = around.firsts[row];
      std::uint32_t& end = around.ends[row];
      while (first < count && cells[first] < LiveCell{y + row - 1, x - 1}) ++first;
      for (end = first; end < count && cells[end] <= LiveCell{y + row - 1, x + 1}; ++end)
        around.block |= bit_in_block(cells[end], around.middle);
      if (first < count) next = std::min(next, {cells[first].y - row + 1, cells[first].x - 1});
    }
    if (around.block != 0) visit(around);
    around.middle = around.block != 0 ? LiveCell{y, x + 1} : next;
  }
}

LiveCells stepped(const LiveCells& cells, const Rule::Table& table) {
  LiveCells next;
  next.reserve(2 * cells.size());
  for_each_block(cells, [&](const Surroundings3x3& around) {
    if (table[around.block]) next.push_back(around.middle);
  });
  return next;
}

/// Groups the live cells of all phases. A cell belongs with those that it touches, with its
/// parents, and with any that keep a cell from being born of its group.
class PartFinder {
 public:
  PartFinder(const Cycle& cycle, const Rule::Table& table)
      : cycle_(cycle), table_(table), starts_(starts_of(cycle)), sets_(starts_.back()) {}

  std::vector<LiveCells> parts() && {
    for (std::size_t phase = 0; phase < cycle_.phases.size(); ++phase) join_relatives(phase);
    for (bool has_joined = true; has_joined;) {
      has_joined = false;
      for (std::size_t phase = 0; phase < cycle_.phases.size(); ++phase)
        has_joined |= join_rivals(phase);
    }
    std::map<std::uint32_t, LiveCells> groups;
    for (std::uint32_t cell = 0; cell < starts_[1]; ++cell)
      groups[sets_.find(cell)].push_back(cycle_.phases.front()[cell]);
    std::vector<LiveCells> all;
    all.reserve(groups.size());
    for (auto& [group, cells] : groups) all.push_back(std::move(cells));
    return all;
  }

 private:
  static std::vector<std::uint32_t> starts_of(const Cycle& cycle) {
    std::vector<std::uint32_t> starts{0};
    for (const LiveCells& phase : cycle.phases)
      starts.push_back(starts.back() + static_cast<std::uint32_t>(phase.size()));
    return starts;
  }

  template <typename Visit>
  static void for_each_member(const Surroundings3x3& around, const Visit& visit) {
    for (std::size_t row = 0; row < 3; ++row) {
      for (std::uint32_t cell = around.firsts[row]; cell < around.ends[row]; ++cell) visit(cell);
    }
  }

  /// Returns one of them.
  std::uint32_t join_members(std::size_t phase, const Surroundings3x3& around) {
    std::uint32_t last = 0;
    for_each_member(around, [&](std::uint32_t cell) { last = starts_[phase] + cell; });
    for_each_member(around, [&](std::uint32_t cell) { sets_.join(last, starts_[phase] + cell); });
    return last;
  }

  void join_relatives(std::size_t phase) {
    // Children come in reading order, as the next phase lists them.
    std::uint32_t child = starts_[(phase + 1) % cycle_.phases.size()];
    for_each_block(cycle_.phases[phase], [&](const Surroundings3x3& around) {
      if (table_[around.block]) {
        sets_.join(join_members(phase, around), child++);
      } else if ((around.block & kMiddleCell) != 0) {
        join_members(phase, around);
      }
    });
  }

  bool join_rivals(std::size_t phase) {
    bool has_joined = false;
    const LiveCells& cells = cycle_.phases[phase];
    for_each_block(cells, [&](const Surroundings3x3& around) {
      if (table_[around.block]) return;
      bool is_held_back = false;
      for_each_member(around, [&](std::uint32_t one) {
        unsigned own_block = 0;
        for_each_member(around, [&](std::uint32_t other) {
          if (sets_.find(starts_[phase] + one) == sets_.find(starts_[phase] + other))
            own_block |= bit_in_block(cells[other], around.middle);
        });
        is_held_back |= table_[own_block];
      });
      if (is_held_back) join_members(phase, around);
      has_joined |= is_held_back;
    });
    return has_joined;
  }

  const Cycle& cycle_;
  const Rule::Table& table_;
  /// For each phase, the number of its first cell among those of all phases.
  std::vector<std::uint32_t> starts_;
  DisjointSets sets_;
};

}  // namespace

std::optional<Cycle> find_cycle(const LiveCells& cells, const Rule::Table& table,
                                std::uint64_t patience) {
  // No known part of an object strays much further from the rest, and all chaos does.
  constexpr std::int32_t kMostGrowth = 64;
  const CellBox first_box = box_of(cells);
  Cycle cycle{{cells}};
  for (std::uint64_t work = 0; work < patience;) {
    LiveCells next = stepped(cycle.phases.back(), table);
    if (next.empty()) break;
    if (has_shape_of(next, cells)) {
      cycle.dx = next.front().x - cells.front().x;
      cycle.dy = next.front().y - cells.front().y;
      return cycle;
    }
    // It has fallen into a cycle that the first phase is no part of.
    if (has_shape_of(next, cycle.phases[std::bit_floor(cycle.phases.size()) - 1])) break;
    const CellBox box = box_of(next);
    if (box.width() > 2 * first_box.width() + kMostGrowth ||
        box.height() > 2 * first_box.height() + kMostGrowth)
      break;
    work += next.size();
    cycle.phases.push_back(std::move(next));
  }
  return std::nullopt;
}

std::vector<LiveCells> independent_parts(const Cycle& cycle, const Rule::Table& table) {
  return PartFinder(cycle, table).parts();
}

}  // namespace mizmaze
