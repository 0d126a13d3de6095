// An outline runs through the midpoints between the cells inside it and their neighbors outside.
// It keeps the inside on one hand, so holes wind the other way and stay empty.

#include <algorithm>

#include "grid/hex_steps.hpp"
#include "snowflake/paint/snowflake_layout.hpp"
#include "snowflake/paint/snowflake_picture.hpp"

namespace mizmaze {
namespace {

/// A cell, and the side of it that the outline crosses.
struct Crossing {
  int x;
  int y;
  unsigned side;
};

/// Traces the ice that has at least a given thickness.
class Tracer {
 public:
  Tracer(const Crystal& crystal, int width, std::uint16_t least)
      : crystal_(crystal), width_(width), least_(least), crossed_(crystal.thickness.size()) {}

  /// In the units of the crystal's square.
  Path trace() {
    Path path;
    for (int y = 0; y < width_; ++y) {
      for (int x = 0; x < width_; ++x) {
        for (unsigned side = 0; side < 6 && is_inside(x, y); ++side) {
          const Crossing start{x, y, side};
          if (!is_inside(x + kHexSteps[side].x, y + kHexSteps[side].y) && !is_crossed(start)) {
            path.add_polygon(corners_of(loop_from(start)));
          }
        }
      }
    }
    return path;
  }

 private:
  bool is_inside(int x, int y) const {
    return std::min(x, y) >= 0 && std::max(x, y) < width_ &&
           crystal_.thickness[y * width_ + x] >= least_;
  }

  bool is_crossed(Crossing at) const {
    return (crossed_[at.y * width_ + at.x] >> at.side & 1) != 0;
  }

  std::vector<Point> loop_from(Crossing at) {
    std::vector<Point> loop;
    while (!is_crossed(at)) {
      crossed_[at.y * width_ + at.x] |= static_cast<std::uint8_t>(1U << at.side);
      loop.push_back({at.x + kHexSteps[at.side].x / 2.0, at.y + kHexSteps[at.side].y / 2.0});
      const unsigned next = (at.side + 1) % 6;
      const Crossing beside{at.x + kHexSteps[next].x, at.y + kHexSteps[next].y, (at.side + 5) % 6};
      at = is_inside(beside.x, beside.y) ? beside : Crossing{at.x, at.y, next};
    }
    return loop;
  }

  static std::vector<Point> corners_of(const std::vector<Point>& loop) {
    std::vector<Point> corners;
    for (std::size_t i = 0; i < loop.size(); ++i) {
      const Point before = loop[(i + loop.size() - 1) % loop.size()];
      const Point after = loop[(i + 1) % loop.size()];
      if (loop[i] - before != after - loop[i]) corners.push_back(loop[i]);
    }
    return corners;
  }

  const Crystal& crystal_;
  int width_;
  std::uint16_t least_;
  /// A bit for each side of each cell.
  std::vector<std::uint8_t> crossed_;
};

/// The least thickness of each layer, such that each covers an equal share less of the ice.
std::vector<std::uint16_t> levels_of(const Crystal& crystal, std::size_t layers) {
  std::vector<std::uint16_t> ice = crystal.thickness;
  std::erase(ice, 0);
  std::ranges::sort(ice);
  std::vector<std::uint16_t> levels;
  for (std::size_t i = 0; i < layers && !ice.empty(); ++i) {
    levels.push_back(ice[i * ice.size() / layers]);
  }
  return levels;
}

}  // namespace

Scene outlined_snowflake_scene(const Snowflake& flake, const Style& style) {
  constexpr std::size_t kLayers = 4;
  const SnowLayout layout(flake, style, kUsualSnowPixels);
  const SnowColors colors(style);
  Scene scene{layout.pixels, colors.background};
  for (std::size_t i = 0; i < flake.crystals().size(); ++i) {
    const Crystal& crystal = flake.crystals()[i];
    double tone = .4;
    for (const std::uint16_t level : levels_of(crystal, style.ink ? 1 : kLayers)) {
      Path path = Tracer(crystal, static_cast<int>(flake.side()), level).trace();
      path.transform([&](Point cell) { return layout.tile_corner(i) + layout.to_pixels(cell); });
      scene.items.emplace_back(Fill{std::move(path), style.ink.value_or(colors.ice.along(tone))});
      tone += .18;
    }
  }
  add_seed_labels(scene, flake, layout);
  return scene;
}

}  // namespace mizmaze
