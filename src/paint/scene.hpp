#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "mizmaze/style.hpp"
#include "mizmaze/surface.hpp"

// A picture as shapes. Units are pixels, and y grows downward.

namespace mizmaze {

struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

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

  bool empty() const { return verbs_.empty(); }
  const std::vector<Verb>& verbs() const { return verbs_; }
  const std::vector<Point>& points() const { return points_; }

 private:
  std::vector<Verb> verbs_;
  std::vector<Point> points_;
};

/// Fills by the nonzero rule.
struct Fill {
  Path path;
  Color color;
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
  std::vector<std::variant<Fill, Label>> items;
};

}  // namespace mizmaze
