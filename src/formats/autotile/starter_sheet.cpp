// Rock is seen from above and a little from the south, and is lit from the northwest. It is three
// silhouettes, one on another: its shadow, its foot, and its top. Between foot and top the cliff
// shows. All noise repeats with the tile, so any two tiles that may meet do so without a seam.

#include "formats/autotile/starter_sheet.hpp"

#include <algorithm>
#include <cmath>

#include "base/errors.hpp"
#include "base/random.hpp"
#include "draw/color.hpp"
#include "formats/autotile/blob.hpp"

namespace mizmaze {
namespace {

constexpr std::uint32_t kUsualTile = 32;
constexpr std::uint32_t kLargestTile = 256;

constexpr Color kRock = rgb(0x474a63);
constexpr Color kSand = rgb(0xcdb48a);
constexpr Color kLight = rgb(0xfff3da);
constexpr Color kDark = rgb(0x17121f);

/// A place in a tile, from 0 to 1 each way.
struct Spot {
  double x;
  double y;
};

/// How far a silhouette stays from each side that has floor beyond it.
struct Margins {
  double north, east, south, west;
};

constexpr Margins kShadow{0.04, 0.005, 0.005, 0.04};
constexpr Margins kFoot{0.04, 0.11, 0.13, 0.04};
constexpr Margins kTop{0.105, 0.175, 0.45, 0.105};

/// The depths of a silhouette's edge and of its core.
constexpr double kEdge = 0.15;
constexpr double kCore = 0.5;

/// Smooth noise from -1 to 1, with so many bumps across and down a tile.
double bumps(Spot spot, std::uint32_t across, std::uint32_t down, std::uint64_t key) {
  const double x = (spot.x + 1) * across;
  const double y = (spot.y + 1) * down;
  const auto column = static_cast<std::uint32_t>(x);
  const auto row = static_cast<std::uint32_t>(y);
  const auto knot = [&](std::uint32_t right, std::uint32_t lower) {
    return 2.0 * noise(row_key(key, (row + lower) % down), (column + right) % across) /
               kNoiseRange -
           1;
  };
  const auto eased = [](double t) { return t * t * (3 - 2 * t); };
  const double t = eased(x - column);
  return std::lerp(std::lerp(knot(0, 0), knot(1, 0), t), std::lerp(knot(0, 1), knot(1, 1), t),
                   eased(y - row));
}

/// The nearer side along one axis, and the depth from it: 0 there, `kEdge` at its margin, and
/// `kCore` halfway between the margins.
struct Inward {
  Inward(double at, double first_margin, double last_margin) {
    const double middle = (first_margin + 1 - last_margin) / 2;
    is_first = at < middle;
    const double distance = is_first ? at : 1 - at;
    const double margin = is_first ? first_margin : last_margin;
    const double reach = is_first ? middle : 1 - middle;
    depth = distance < margin ? kEdge * distance / margin
                              : std::lerp(kEdge, kCore, (distance - margin) / (reach - margin));
  }

  bool is_first;
  double depth;
};

/// How deep inside a silhouette a spot lies. Each quarter of a tile heeds three neighbors.
double depth_in(const Margins& margins, unsigned mask, Spot spot) {
  const Inward x(spot.x, margins.west, margins.east);
  const Inward y(spot.y, margins.north, margins.south);
  const blob::Neighbor upper_corner = x.is_first ? blob::NorthWest : blob::NorthEast;
  const blob::Neighbor lower_corner = x.is_first ? blob::SouthWest : blob::SouthEast;
  if ((mask & (y.is_first ? upper_corner : lower_corner)) != 0) return kCore;
  const bool joins_x = (mask & (x.is_first ? blob::West : blob::East)) != 0;
  const bool joins_y = (mask & (y.is_first ? blob::North : blob::South)) != 0;
  if (joins_x && joins_y) return std::min(kCore, std::hypot(x.depth, y.depth));
  if (joins_x) return y.depth;
  if (joins_y) return x.depth;
  return kCore - std::hypot(kCore - x.depth, kCore - y.depth);
}

/// From -1, the darkest, to 1, in the few steps that pixel art has.
Color lit(Color color, double light) {
  constexpr double kSteps = 24;
  const double stepped = std::clamp(std::round(light * kSteps) / kSteps, -1.0, 1.0);
  return blend(color, stepped > 0 ? kLight : kDark, std::abs(stepped));
}

/// From 1 where the top's edge faces the light to -1 where it faces away.
double facing(unsigned mask, Spot spot) {
  constexpr double kStep = 0.01;
  const double here = depth_in(kTop, mask, spot);
  const double east = depth_in(kTop, mask, {spot.x + kStep, spot.y}) - here;
  const double south = depth_in(kTop, mask, {spot.x, spot.y + kStep}) - here;
  return (0.6 * east + 0.8 * south) / std::max(std::hypot(east, south), 1e-9);
}

Color rock_at(Color rock, unsigned mask, Spot spot) {
  const double edge = kEdge + 0.05 * bumps(spot, 5, 5, 1);
  if (const double inside = depth_in(kTop, mask, spot) - edge; inside > 0) {
    const double rim = std::max(0.0, 1 - inside / 0.3);
    const double grain = 0.035 * bumps(spot, 7, 7, 2) + 0.02 * bumps(spot, 16, 16, 3);
    const double glint = inside < 0.06 ? 0.12 : 0;
    return lit(rock, grain + glint + rim * (0.27 + 0.17 * facing(mask, spot)));
  }
  if (const double inside = depth_in(kFoot, mask, spot) - edge; inside > 0) {
    const double cracks = 0.17 * bumps(spot, 11, 2, 4);
    return lit(rock, inside < 0.05 ? -0.75 : cracks - 0.5 + 1.2 * inside);
  }
  const double shade = depth_in(kShadow, mask, spot) - kEdge;
  if (shade <= 0) return kTransparent;
  Color shadow = kDark;
  shadow.alpha = shade < 0.05 ? 45 : 95;
  return shadow;
}

Color floor_at(Color sand, Spot spot) {
  const double grit = bumps(spot, 16, 16, 5);
  const double speck = std::abs(grit) > 0.72 ? 0.07 * grit : 0;
  return lit(sand, 0.028 * bumps(spot, 6, 6, 6) + speck);
}

}  // namespace

Image paint_starter_sheet(const Style& style) {
  const std::uint32_t side = style.cell.value_or(kUsualTile);
  if (side > kLargestTile)
    throw bad_input("--cell can be at most {} for a tile map, not {}", kLargestTile, side);
  Image sheet{{blob::kSheet.width * side, blob::kSheet.height * side}};
  sheet.pixels.reserve(sheet.size.area());
  for (std::uint32_t y = 0; y < sheet.size.height; ++y) {
    for (std::uint32_t x = 0; x < sheet.size.width; ++x) {
      const std::uint32_t tile = y / side * blob::kSheet.width + x / side;
      const Spot spot{(x % side + 0.5) / side, (y % side + 0.5) / side};
      sheet.pixels.push_back(tile == blob::kFloorTile
                                 ? floor_at(style.background.value_or(kSand), spot)
                                 : rock_at(style.ink.value_or(kRock), blob::kMasks.at(tile), spot));
    }
  }
  return sheet;
}

}  // namespace mizmaze
