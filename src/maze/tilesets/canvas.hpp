#pragma once

#include <cstdint>
#include <map>
#include <tuple>

#include "maze/tilesets/light.hpp"
#include "maze/tilesets/parts.hpp"

// What tilesets draw on, and the shapes that several of them need.

namespace mizmaze::tiles {

struct Pen {
  double width = 0;
  LineCap cap = LineCap::Round;
  double dash = 0;
};

/// Collects shapes into one path for each layer, color and pen. Layers are drawn from 0 upward.
/// Within a path, shapes that overlap or touch merge, without a hairline or a doubled shadow.
class Canvas {
 public:
  /// `pitch` is a tile's side in pixels.
  explicit Canvas(double pitch) : pitch_(pitch) {}

  /// One pixel's length.
  double pixel() const { return 1 / pitch_; }
  /// Whether a detail of this size would be more than a smudge.
  bool shows(double size) const { return size >= pixel(); }

  Path& fill(int layer, Color color) { return stroke(layer, color, {}); }
  Path& stroke(int layer, Color color, Pen pen);
  void dot(int layer, Color color, Point center, double diameter) {
    stroke(layer, color, {diameter}).add_line(center, center);
  }
  void box(int layer, Color color, const Box& box) {
    fill(layer, color).add_rectangle(box.corner, box.width, box.height);
  }

  /// Moves the shapes into a scene, with the origin at this pixel.
  void move_into(Scene& scene, Point origin);

 private:
  /// Layer, width, cap, dash and color. A width of 0 is a fill.
  using Key = std::tuple<int, double, LineCap, double, std::uint32_t>;

  double pitch_;
  std::map<Key, Path> paths_;
};

/// How a corridor's center line goes round corners.
struct Course {
  double radius = 0.5;
  /// Cuts corners at 45 degrees, and not in an arc.
  bool is_chamfered = false;
  /// At a junction, also joins each opening to the next one round a corner.
  bool is_webbed = false;
  /// How far the line runs on into the next tile, so that no hairline parts two colors.
  double overlap = 0;
  Point shift;
};

/// The center line of a tile's corridor, for a pen with butt caps.
void trace_corridor(Path& path, const Tile& tile, const Course& course);

/// A wall's center line, for a pen with round caps. Where only two walls meet, each draws half of
/// an arc.
void trace_wall(Path& path, const Wall& wall, double radius, Point shift = {});

/// Paints the cells and passages that have a color, in two layers.
void paint_floor(Canvas& canvas, const Parts& parts, int layer);

/// For tilesets that draw corridors: thin lines for the walls, if a coloring gave them colors.
void paint_colored_walls(Canvas& canvas, const Parts& parts, int layer, double width);

}  // namespace mizmaze::tiles
