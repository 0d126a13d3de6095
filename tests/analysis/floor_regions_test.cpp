#include "analysis/floor_regions.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "grid/random_fill.hpp"
#include "support/plain_grid.hpp"
#include "support/targets.hpp"

namespace mizmaze::testing {
namespace {

/// The cells of each region, by flood fills in reading order.
std::vector<std::vector<int>> plain_regions(PlainGrid grid) {
  std::vector<std::vector<int>> regions;
  for (int start = 0; start < std::ssize(grid.cells); ++start) {
    std::vector<int> region;
    const auto visit = [&](int cell) {
      if (cell < 0 || grid.cells[cell] != 0) return;
      grid.cells[cell] = 1;
      region.push_back(cell);
    };
    visit(start);
    for (std::size_t next = 0; next < region.size();) {
      const int cell = region[next++];
      const int x = cell % grid.width;
      const int y = cell / grid.width;
      for (const int step : {-1, 1}) {
        visit(grid.index(x + step, y));
        visit(grid.index(x, y + step));
      }
    }
    if (!region.empty()) regions.push_back(region);
  }
  return regions;
}

void expect_as_plain(const BitPlane& walls, Wrap wrap) {
  SCOPED_TRACE(describe(walls.size(), wrap));
  std::vector<std::uint32_t> sizes;
  std::vector<int> largest;
  for (const std::vector<int>& region : plain_regions({walls, wrap})) {
    sizes.push_back(static_cast<std::uint32_t>(region.size()));
    if (region.size() > largest.size()) largest = region;
  }
  BitPlane expected(walls.size());
  expected.invert();
  for (const int cell : largest) expected.set(cell % walls.width(), cell / walls.width(), false);

  on_every_target([&](const Context& context) {
    const FloorRegions regions(walls, wrap, context);
    ASSERT_TRUE(std::ranges::equal(regions.sizes(), sizes));
    BitPlane kept = walls;
    if (regions.count() > 0) regions.keep_only(regions.largest(), kept);
    EXPECT_TRUE(kept == expected);
  });
}

TEST(FloorRegions, EqualFloodFills) {
  std::vector<Size> sizes = straddling_sizes();
  sizes.push_back({200, 150});
  for (const Size size : sizes) {
    for (const Wrap wrap : kWraps) {
      for (const double fill : {0, 3, 40, 70, 100}) {
        expect_as_plain(random_fill(size, size.area(), fill, {}), wrap);
      }
    }
  }
}

TEST(FloorRegions, JoinTheirBands) {
  for (const Wrap wrap : kWraps) {
    // Floor stops reaching across a map at about 41% of wall.
    for (const double fill : {30, 41, 60})
      expect_as_plain(random_fill({2050, 257}, 1, fill, {}), wrap);
  }
}

TEST(FloorRegions, CornersDoNotConnectAndTheFirstWinsATie) {
  BitPlane walls({2, 2});
  walls.set(0, 0);
  walls.set(1, 1);
  const FloorRegions regions(walls, Wrap::None);
  EXPECT_EQ(regions.count(), 2);
  regions.keep_only(regions.largest(), walls);
  EXPECT_FALSE(walls.get(1, 0));
  EXPECT_TRUE(walls.get(0, 1));
}

}  // namespace
}  // namespace mizmaze::testing
