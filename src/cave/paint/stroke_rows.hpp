#pragma once

#include <span>
#include <vector>

#include "draw/scene.hpp"

namespace mizmaze {

/// Draws opaque strokes of straight lines with round ends, a row at a time from the top, so that a
/// picture with marks can still be streamed.
class StrokeRows {
 public:
  explicit StrokeRows(std::span<const Stroke> strokes);

  void draw(std::uint32_t y, std::span<Color> row);

 private:
  struct Line {
    Point from;
    Point to;
    double radius;
    Color color;
    std::uint32_t layer;

    double top() const;
    void draw(double y, std::span<Color> row) const;
  };

  /// Those not yet reached, with the topmost last.
  std::vector<Line> waiting_;
  /// In the order of their strokes.
  std::vector<Line> active_;
};

}  // namespace mizmaze
