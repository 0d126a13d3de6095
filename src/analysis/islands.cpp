#include "analysis/islands.hpp"

#include <algorithm>
#include <utility>

#include "analysis/floor_regions.hpp"
#include "analysis/regions.hpp"
#include "grid/topology.hpp"
#include "grid/wrap.hpp"

namespace mizmaze {
namespace {

/// Some thirty times as fast as a search from cell to cell.
Islands islands_by_runs(const Grid& grid, const Context& context) {
  BitPlane sea = *grid.presence();
  sea.invert();
  const FloorRegions regions(sea, grid.wrap(), context);
  regions.keep_only(regions.largest(), sea);
  sea.invert();
  return {regions.count(), std::move(sea)};
}

Islands islands_by_search(const Grid& grid, const Context& context) {
  const Regions regions(Graph(without_walls(grid)), context);
  const auto largest =
      std::ranges::max_element(regions.list, {}, &Region::nodes) - regions.list.begin();
  BitPlane cells(grid.is_lattice() ? grid.size()
                                   : Size{static_cast<std::uint32_t>(grid.cell_count()), 1});
  for (CellId cell = 0; cell < grid.cell_count(); ++cell) {
    cells.set(cell % cells.width(), cell / cells.width(), regions.of_node[cell] == largest);
  }
  return {regions.list.size(), std::move(cells)};
}

}  // namespace

Islands find_islands(const Grid& grid, const Context& context) {
  const bool has_plain_rows = grid.is_lattice() && !is_twisted(grid.wrap());
  return has_plain_rows ? islands_by_runs(grid, context) : islands_by_search(grid, context);
}

}  // namespace mizmaze
