#pragma once

#include <vector>

#include "formats/tracing/ground.hpp"
#include "formats/tracing/hue.hpp"
#include "formats/tracing/photo.hpp"

namespace mizmaze::tracing {

/// A patch of another color than the walls, which may mark a start or a goal.
struct Blot {
  PixelBox box;
  Hue hue = Hue::None;
  /// The share of its box that it fills.
  double fill = 0;
  bool is_faint = false;
  /// Whether it is the color of the floor in several cells, and not a thing that lies on it.
  bool is_floor = false;

  /// A disc fills 0.79 of its box, less what blur takes.
  static constexpr double kLeastSolidFill = 0.6;
  /// Whether it is a disc or a square.
  bool is_solid() const {
    return fill >= kLeastSolidFill && 5 * (box.longer_side() - 1) <= 6 * box.shorter_side();
  }
};

/// What is drawn on the ground, with shadows taken out.
struct Ink {
  /// How far each pixel's color is from the ground's.
  BytePlane strength;
  /// The most strength within two pixels. A line's edge is where it has fallen to about half.
  BytePlane peak;
  /// A `Hue` for each pixel that is clearly of another color than most lines, and else zero.
  BytePlane tint;
  /// 1 for pixels of the color in which most solutions are drawn.
  BytePlane redness;
  std::vector<Blot> blots;
  /// The strength that bare ground has, that it seldom exceeds, and that the stronger lines have.
  int bare = 0;
  int noise = 0;
  int full = 0;
};

/// `is_inverted` says that the photo is a negative, so that hues get their true names.
Ink ink_by_color(const Photo& photo, const BytePlane& lightness, const Ground& ground,
                 bool is_inverted);

/// The black and gray of that ink, for faint walls that a bold solution outshines.
Ink ink_without_colors(const Photo& photo, const BytePlane& lightness, const Ground& ground);

/// Only thin lines that are darker than both their sides, whatever colors the floor has.
Ink ink_by_ridges(const BytePlane& lightness, const Ground& ground);

enum class Colors : std::uint8_t { OfMostLines, AllButRed, All };

/// 1 for the ink that has at least this share of the full strength.
BytePlane lines_in(const Ink& ink, double level, Colors colors);

}  // namespace mizmaze::tracing
