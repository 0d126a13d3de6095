#include "analysis/relief.hpp"

#include <algorithm>
#include <cstdlib>

#include "analysis/world_source.hpp"
#include "base/large_vector.hpp"
#include "base/limits.hpp"
#include "base/work.hpp"
#include "grid/smooth_noise.hpp"

namespace mizmaze {
namespace {

// In eighths of a cell.
constexpr int kStraight = 8;
constexpr int kDiagonal = 11;
constexpr int kFarthest = 127;

/// The distance from each cell's center to the rock's edge, negative on floor. A sweep down and a
/// sweep up each pass on distances from the cells behind; seams need a second round.
std::vector<std::int8_t> signed_distances(const Cave& cave, const Context& context) {
  const std::uint32_t width = cave.walls.width();
  const std::uint32_t height = cave.walls.height();
  auto distances = large_vector<std::int8_t>(cave.walls.size().area());
  for (std::uint32_t y = 0; y < height; ++y) {
    for (std::uint32_t x = 0; x < width; ++x) {
      distances[std::size_t{y} * width + x] = cave.walls.get(x, y) ? kFarthest : -kFarthest;
    }
  }
  const bool wraps = joins_left_and_right(cave.wrap);
  for (int sweep = 0; sweep < (wraps ? 4 : 2); ++sweep) {
    const std::int64_t way = sweep % 2 == 0 ? 1 : -1;
    for (std::uint32_t i = 0; i < height; ++i) {
      report(context, "shading", i, height);
      const std::size_t y = way > 0 ? i : height - 1 - i;
      const std::size_t last_y =
          on_map(static_cast<std::int64_t>(y) - way, height, joins_top_and_bottom(cave.wrap));
      std::int8_t* const row = &distances[y * width];
      const std::int8_t* const last_row = &distances[last_y * width];
      for (std::uint32_t j = 0; j < width; ++j) {
        const std::uint32_t x = way > 0 ? j : width - 1 - j;
        const std::uint32_t behind = on_map(x - way, width, wraps);
        const std::uint32_t ahead = on_map(x + way, width, wraps);
        const int sign = row[x] > 0 ? 1 : -1;
        const auto via = [sign](int other) { return std::max(sign * other, -kStraight / 2); };
        row[x] = static_cast<std::int8_t>(
            sign *
            std::min({sign * row[x], std::min(via(row[behind]), via(last_row[x])) + kStraight,
                      std::min(via(last_row[behind]), via(last_row[ahead])) + kDiagonal}));
      }
    }
  }
  return distances;
}

/// Distances reach 16 cells, the blur one more, and a painter reads heights 4 cells off the map.
constexpr std::uint32_t kReliefMargin = 21;
constexpr std::uint32_t kBumpCells = 3;

/// The cave's own cells come first, since they may have been edited.
Cave amid_world(const Cave& cave, const WorldSource& world, const Context& context) {
  Cave wider{world.walls_with_margin(kReliefMargin, context)};
  for (std::uint32_t y = 0; y < cave.walls.height(); ++y) {
    for (std::uint32_t x = 0; x < cave.walls.width(); ++x)
      wider.walls.set(x + kReliefMargin, y + kReliefMargin, cave.walls.get(x, y));
  }
  return wider;
}

Cave amid_its_copies(const Cave& cave) {
  const auto [width, height] = cave.walls.size();
  Cave wider{BitPlane({width + 2 * kReliefMargin, height + 2 * kReliefMargin})};
  for (std::uint32_t row = 0; row < wider.walls.height(); ++row) {
    for (std::uint32_t column = 0; column < wider.walls.width(); ++column) {
      const std::int64_t x = std::int64_t{column} - kReliefMargin;
      const std::int64_t y = std::int64_t{row} - kReliefMargin;
      wider.walls.set(column, row, cave.walls.get(on_map(x, width, true), row_on_map(cave, x, y)));
    }
  }
  return wider;
}

}  // namespace

template <typename BumpAt>
void Relief::raise(const Cave& cave, BumpAt bump_at, const Context& context) {
  // Rock gets more, so that floor which only touches at a corner looks parted, as it is.
  constexpr int kLeastRock = kUnit * 3 / 8;
  constexpr int kLeastFloor = kUnit * 5 / 16;
  stored_ = cave.walls.size();
  wrap_ = cave.wrap;
  const std::vector<std::int8_t> distances = signed_distances(cave, context);
  heights_ = large_vector<std::int16_t>(stored_.area());
  parallel_for(context, "shading", stored_.height, [&](std::size_t item, unsigned /*worker*/) {
    const auto y = static_cast<std::uint32_t>(item);
    const auto row_at = [&](std::int64_t index) {
      return &distances[std::size_t{on_map(index, stored_.height, joins_top_and_bottom(wrap_))} *
                        stored_.width];
    };
    const std::int8_t* const above = row_at(std::int64_t{y} - 1);
    const std::int8_t* const middle = row_at(y);
    const std::int8_t* const below = row_at(y + 1);
    const auto blurred = [&](std::int64_t index) {
      const std::uint32_t x = column(index - margin_);
      return above[x] + 2 * middle[x] + below[x];
    };
    for (std::uint32_t x = 0; x < stored_.width; ++x) {
      int height = blurred(std::int64_t{x} - 1) + 2 * blurred(x) + blurred(x + 1);
      if (const int inland = std::abs(height) - kUnit; inland > 0) {
        height += std::min(inland, 2 * kUnit) * (bump_at(x, y) - SmoothNoise::kRange / 2) /
                  SmoothNoise::kRange;
      }
      heights_[item * stored_.width + x] = static_cast<std::int16_t>(
          middle[x] > 0 ? std::max(height, kLeastRock) : std::min(height, -kLeastFloor));
    }
  });
}

Relief::Relief(const Cave& cave, const Style& style, const Context& context) {
  const Size size = cave.walls.size();
  limits::check_cells(size.area(), limits::kAnalyzedCells, "a cave with smooth contours");
  const auto world = world_round(size, style);
  const bool is_window = world && world->walls_with_margin;
  margin_ = is_window || is_twisted(cave.wrap) ? kReliefMargin : 0;
  // A world's bumps go by its own coordinates, so that they are the same in every window.
  constexpr std::uint32_t kWorldPeriod = kBumpCells << 14;
  const Size period = is_window ? Size{kWorldPeriod, kWorldPeriod} : size;
  const Position corner = is_window ? world->window.corner : Position{};
  const SmoothNoise bumps(0, period, kBumpCells);
  const auto bump_at = [&](std::int64_t column, std::int64_t row) {
    const std::int64_t x = corner.x + column - margin_;
    const std::int64_t y = corner.y + row - margin_;
    return bumps.at(on_map(x, period.width, true),
                    is_window ? on_map(y, period.height, true) : row_on_map(cave, x, y));
  };
  if (has_margin()) {
    raise(is_window ? amid_world(cave, *world, context) : amid_its_copies(cave), bump_at, context);
  } else {
    raise(cave, [&](std::uint32_t x, std::uint32_t y) { return bumps.at(x, y); }, context);
  }
}

}  // namespace mizmaze
