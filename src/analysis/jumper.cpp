#include "analysis/jumper.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits.hpp"

namespace mizmaze {
namespace {

/// The longest lines of set bits that run to the right, or else down.
std::vector<Bounds> lines_in(const BitPlane& plane, bool run_right) {
  const std::uint32_t right = run_right ? 1 : 0;
  const std::uint32_t down = 1 - right;
  // Before the first column or row, the number wraps round and is out of range too.
  const auto is_set = [&](std::uint32_t x, std::uint32_t y) {
    return x < plane.width() && y < plane.height() && plane.get(x, y);
  };
  std::vector<Bounds> lines;
  for (std::uint32_t y = 0; y < plane.height(); ++y) {
    for (std::uint32_t x = 0; x < plane.width(); ++x) {
      if (!is_set(x, y) || is_set(x - right, y - down)) continue;
      std::uint32_t length = 1;
      while (is_set(x + length * right, y + length * down)) ++length;
      lines.push_back({{x, y}, run_right ? Size{length, 1} : Size{1, length}});
    }
  }
  return lines;
}

}  // namespace

Jumper::Jumper(const Cave& cave) : walls_(cave.walls), side_(cave.side_view.value()) {
  check_side_on(walls_.size(), side_.jump);
  if (cave.depth > 1 || cave.wrap != Wrap::None)
    throw bad_input("a side-on level is flat, and does not wrap");
  if (side_.platforms.size() != walls_.size() || side_.ladders.size() != walls_.size())
    throw bad_input("the planes of platforms and ladders must have the size of the walls");
}

std::vector<CellId> Jumper::origins_of(CellId cell) const {
  const Position end = place_of(cell);
  std::vector<CellId> origins;
  if (is_open({end.x, end.y - 1})) origins.push_back(cell_at({end.x, end.y - 1}));
  for (const int way : {-1, 1}) {
    for (int drift = way < 0 ? 0 : 1; drift <= reach_at(1); ++drift) {
      const std::int64_t x = end.x + std::int64_t{way} * drift;
      if (!is_open({x, end.y})) break;
      for (int rise = 0; rise <= height() && is_open({x, end.y + rise}); ++rise) {
        if (drift <= reach_at(rise) && is_footing({x, end.y + rise}))
          origins.push_back(cell_at({x, end.y + rise}));
      }
    }
  }
  return origins;
}

void check_side_on(Size size, Jump jump) {
  limits::check_cells(size.area(), limits::kSideOnCells, "a side-on level");
  if (jump.height == 0)
    throw bad_input("--jump 0 cannot cross the map, since it climbs no step; use 1 or more");
  if (jump.reach == 0)
    throw bad_input("--reach 0 cannot cross the map, since it lands on no step; use 1 or more");
  if (std::max(jump.height, jump.reach) > limits::kLongestJump)
    throw bad_input("--jump and --reach go up to {}", limits::kLongestJump);
}

std::vector<Bounds> platforms_of(const SideView& side) {
  return lines_in(side.platforms, /*run_right=*/true);
}

std::vector<Bounds> ladders_of(const SideView& side) {
  return lines_in(side.ladders, /*run_right=*/false);
}

void fill_squares(BitPlane& plane, Bounds squares, bool value) {
  const auto inside = [](std::int64_t at, std::uint32_t length) {
    return static_cast<std::uint32_t>(std::clamp<std::int64_t>(at, 0, length));
  };
  const auto [corner, size] = squares;
  const std::uint32_t left = inside(corner.x, plane.width());
  const std::uint32_t right = inside(corner.x + size.width, plane.width());
  const std::uint32_t bottom = inside(corner.y + size.height, plane.height());
  for (std::uint32_t y = inside(corner.y, plane.height()); y < bottom && left < right; ++y)
    plane.set_run(left, right, y, value);
}

}  // namespace mizmaze
