#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "grid/point.hpp"
#include "mizmaze/geometry.hpp"
#include "mizmaze/style.hpp"

// A picture as shapes. Units are pixels, and y grows downward.

namespace mizmaze {

class Path {
 public:
  /// `Move` and `Line` take one point, `Curve` three, and `Close` none.
  enum class Verb : std::uint8_t { Move, Line, Curve, Close };

  Path& move_to(Point point);
  Path& line_to(Point point);
  /// A cubic Bézier curve.
  Path& curve_to(Point first_control, Point second_control, Point end);
  Path& close();
  /// Clockwise, so that overlapping rectangles fill as their union.
  Path& add_rectangle(Point corner, double width, double height);
  /// These two are clockwise as well.
  Path& add_rounded_rectangle(Point corner, double width, double height, double radius);
  Path& add_circle(Point center, double radius);
  Path& add_polygon(std::span<const Point> corners);
  Path& add_line(Point from, Point to) { return move_to(from).line_to(to); }
  Path& append(const Path& other);
  /// A quarter of a circle or an ellipse, which cuts the right angle at `corner`.
  Path& turn_to(Point corner, Point end);

  void scale_and_shift(double factor, Point shift);
  /// The map must be affine, or curves would change their course.
  template <typename Map>
  void transform(const Map& map) {
    for (Point& point : points_) point = map(point);
  }

  bool empty() const { return verbs_.empty(); }
  const std::vector<Verb>& verbs() const { return verbs_; }
  const std::vector<Point>& points() const { return points_; }

 private:
  std::vector<Verb> verbs_;
  std::vector<Point> points_;
};

struct Fill {
  Path path;
  Color color;
  /// Tints what lies below, as colored glass would.
  bool multiplies = false;
  /// In place of the nonzero rule, for the pixels of other programs' drawings.
  bool is_even_odd = false;
};

enum class LineCap : std::uint8_t { Butt, Round, Square };

/// Its corners are round. With round caps, a line of no length is a dot.
struct Stroke {
  Path path;
  Color color;
  double width = 1;
  LineCap cap = LineCap::Round;
  /// The length of dashes, and of the gaps between them; 0 for a solid line. Each subpath starts in
  /// the middle of a gap.
  double dash = 0;
};

/// Square tiles cut from one image, laid edge to edge from the scene's top left corner.
struct Mosaic {
  /// The pick that leaves its place empty.
  static constexpr std::uint8_t kNoTile = 255;

  std::shared_ptr<const Image> sheet;
  /// A tile's side in the sheet, and in the scene.
  std::uint32_t sheet_tile = 0;
  std::uint32_t tile = 0;
  std::uint32_t columns = 0;
  /// Row by row, which tile goes there. The sheet's tiles are also counted row by row.
  std::vector<std::uint8_t> picks;

  /// The row or column of the sheet's tile that a row or column of a laid tile shows.
  std::uint32_t source_of(std::uint64_t pixel) const {
    return static_cast<std::uint32_t>((2 * pixel + 1) * sheet_tile / (2 * std::uint64_t{tile}));
  }
};

/// Keeps all later items inside a rectangle at the scene's top left corner, until the next `Clip`.
struct Clip {
  /// An empty size lifts the restriction.
  Size size;
};

/// From the middle of a digit or a capital to its baseline, as a share of the font size.
inline constexpr double kHalfCapHeight = 0.36;

/// One line of text.
struct Label {
  /// The middle of the text, both ways.
  Point center;
  double font_size = 12;
  std::string text;
  Color color;
};

struct Scene {
  Size size;
  Color background;
  /// Drawn in this order.
  std::vector<std::variant<Fill, Stroke, Label, Mosaic, Clip>> items;
};

}  // namespace mizmaze
