#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "automaton/check_pattern.hpp"
#include "automaton/objects/apgcode.hpp"
#include "automaton/objects/living.hpp"
#include "automaton/objects/object_finder.hpp"
#include "automaton/rule_definition.hpp"
#include "automaton/rule_table.hpp"
#include "automaton/unrolled.hpp"
#include "base/big_numbers.hpp"
#include "grid/pattern.hpp"
#include "grid/window.hpp"
#include "mizmaze/objects.hpp"

namespace mizmaze {
namespace {

constexpr std::uint64_t kPatienceForOne = 1 << 21;
constexpr std::uint64_t kPatienceForEach = 1 << 17;

struct Specimen {
  LiveCells cells;
  Rule::Table table;
};

bool has_walls(const Pattern& pattern) {
  constexpr std::uint8_t kWall = 6;
  std::vector<std::uint8_t> row(pattern.cells.width());
  for (std::uint32_t y = 0; y < pattern.cells.height(); ++y) {
    pattern.cells.read_row(y, row);
    if (std::ranges::count(row, kWall) > 0) return true;
  }
  return std::ranges::count(pattern.scattered, kWall, &Streak::state) > 0;
}

/// Empty if it has no apgcodes, or is too large to be taken apart.
std::optional<Specimen> specimen_of(const Pattern& whole) {
  constexpr std::uint64_t kMostCells = 1 << 21;
  constexpr std::uint64_t kLongestSide = 1 << 30;
  const BigCensus census = take_big_census(whole);
  if (census.population > kMostCells ||
      std::max(census.bounds.width, census.bounds.height) > kLongestSide)
    return std::nullopt;
  const Pattern pattern = without_marks(flattened_at_origin(whole));
  if (!has_apgcodes(pattern.rule)) return std::nullopt;
  Specimen specimen{live_cells_of(pattern.cells.planes().front()), table_of(pattern.rule)};
  for (const Streak& run : pattern.scattered) {
    for (std::uint32_t x = run.x; x < run.x + run.length; ++x)
      specimen.cells.push_back({static_cast<std::int32_t>(run.y), static_cast<std::int32_t>(x)});
  }
  return specimen;
}

/// The live cells of a grid, and of a word's width all round it.
LiveCells with_cells_across_seams(const Pattern& pattern) {
  constexpr int kMargin = BitPlane::kWordBits;
  const BitPlane& grid = pattern.cells.planes().front();
  BitPlane wider({static_cast<std::uint32_t>((grid.words_per_row() + 2) * kMargin),
                  grid.height() + 2 * kMargin});
  for (std::uint32_t y = 0; y < wider.height(); ++y)
    read_unrolled(grid, pattern.wrap, -1, static_cast<int>(y) - kMargin, wider.row(y));
  return moved(live_cells_of(wider), -kMargin, -kMargin);
}

std::vector<CountedObject> counted(const std::map<std::string, double>& shares) {
  std::vector<CountedObject> objects;
  for (const auto& [apgcode, share] : shares) {
    if (const auto count = std::llround(share); count > 0)
      objects.push_back({apgcode, static_cast<std::uint64_t>(count)});
  }
  sort_by_count(objects);
  return objects;
}

/// For a large oscillator or spaceship, none of whose clusters would repeat without many others.
std::optional<std::vector<CountedObject>> parts_of_whole(const Specimen& specimen) {
  const std::optional<Cycle> cycle = find_cycle(specimen.cells, specimen.table, kPatienceForOne);
  if (!cycle) return std::nullopt;
  std::map<std::string, double> counts;
  for (const FoundObject& object : objects_of(*cycle, specimen.table)) ++counts[object.apgcode];
  return counted(counts);
}

}  // namespace

Pattern without_marks(Pattern pattern) {
  if (!pattern.rule.definition || !pattern.rule.definition->marks_cells) return pattern;
  Pattern living = flattened(pattern);
  if (living.tree || has_walls(living)) return pattern;
  living.rule = {.table = pattern.rule.table,
                 .neighborhood = pattern.rule.neighborhood,
                 .notation = pattern.rule.notation};
  living.cells = Cells(std::move(living.cells.planes().front()));
  living.ages.reset();
  std::erase_if(living.scattered, [](const Streak& run) { return run.state % 2 == 0; });
  for (Streak& run : living.scattered) run.state = 1;
  return living;
}

void sort_by_count(std::vector<CountedObject>& objects) {
  std::ranges::sort(objects, [](const CountedObject& a, const CountedObject& b) {
    return std::tie(b.count, a.apgcode) < std::tie(a.count, b.apgcode);
  });
}

std::optional<std::string> apgcode_of(const Pattern& pattern) {
  const std::optional<Specimen> specimen = specimen_of(pattern);
  if (!specimen) return std::nullopt;
  if (specimen->cells.empty()) return "xs0_0";
  const std::optional<Cycle> cycle = find_cycle(specimen->cells, specimen->table, kPatienceForOne);
  return cycle ? std::optional(apgcode_of(*cycle)) : std::nullopt;
}

std::optional<std::vector<CountedObject>> objects_in(const Pattern& pattern) {
  std::optional<Specimen> specimen = specimen_of(pattern);
  if (!specimen) return std::nullopt;
  if (specimen->cells.empty()) return std::vector<CountedObject>();
  const bool has_seams = !pattern.corner && pattern.wrap != Wrap::None;
  const CellBox grid = has_seams
                           ? CellBox{0, 0, static_cast<std::int32_t>(pattern.cells.width() - 1),
                                     static_cast<std::int32_t>(pattern.cells.height() - 1)}
                           : box_of(specimen->cells);
  const auto is_inside = [&](LiveCell cell) {
    return cell.x >= grid.left && cell.x <= grid.right && cell.y >= grid.top &&
           cell.y <= grid.bottom;
  };
  const auto matters = [&](const LiveCells& cells) {
    return std::ranges::any_of(cells, is_inside);
  };
  const LiveCells cells = has_seams ? with_cells_across_seams(pattern) : specimen->cells;
  std::vector<PlacedCluster> clusters =
      ObjectFinder(specimen->table, kPatienceForEach).part(cells, matters);
  std::erase_if(clusters, [&](const PlacedCluster& it) { return !matters(it.cells); });
  if (!all_repeat(clusters) || (pattern.corner && may_collide(clusters)))
    return has_seams ? std::nullopt : parts_of_whole(*specimen);

  // An object that lies across a seam shows twice, each time in part.
  std::map<std::string, double> shares;
  for (const auto& [all, cluster] : clusters) {
    for (const auto& [apgcode, own] : cluster->objects) {
      const auto inside =
          std::ranges::count_if(moved(own, all.front().x, all.front().y), is_inside);
      shares[apgcode] += static_cast<double>(inside) / static_cast<double>(own.size());
    }
  }
  return counted(shares);
}

Pattern pattern_of_apgcode(std::string_view apgcode, const Rule& rule) {
  BitPlane bits = cells_of_apgcode(apgcode);
  const Position corner = centered_corner(bits.size());
  return ready_to_run({.cells = Cells(std::move(bits)), .rule = rule, .corner = corner});
}

}  // namespace mizmaze
