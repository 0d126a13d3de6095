#include "formats/substitutes/polygons.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace mizmaze {
namespace {

/// How far, in pixels, straight pieces may stray from a curve.
constexpr double kTolerance = 0.04;

struct Line {
  std::vector<Point> points;
  bool is_closed = false;
};

double dot(Point a, Point b) {
  return a.x * b.x + a.y * b.y;
}

double cross(Point a, Point b) {
  return a.x * b.y - a.y * b.x;
}

double length_of(Point a) {
  return std::sqrt(dot(a, a));
}

Point left_of(Point a) {
  return {a.y, -a.x};
}

void extend(Line& line, Point point) {
  if (line.points.empty() || length_of(point - line.points.back()) > 1e-6)
    line.points.push_back(point);
}

void extend_by_curve(Line& line, Point b, Point c, Point d) {
  const Point a = line.points.back();
  const double bend = std::max(length_of(a - b * 2 + c), length_of(b - c * 2 + d));
  const int pieces = 1 + static_cast<int>(std::sqrt(0.75 * bend / kTolerance));
  for (int i = 1; i <= pieces; ++i) extend(line, on_curve({a, b, c, d}, 1.0 * i / pieces));
}

std::vector<Line> flatten(const Path& path) {
  std::vector<Line> lines;
  auto point = path.points().begin();
  for (const Path::Verb verb : path.verbs()) {
    if (verb == Path::Verb::Move || lines.empty()) lines.emplace_back();
    if (verb == Path::Verb::Close) {
      lines.back().is_closed = true;
    } else if (verb == Path::Verb::Curve) {
      extend_by_curve(lines.back(), point[0], point[1], point[2]);
      point += 3;
    } else {
      extend(lines.back(), *point++);
    }
  }
  for (Line& line : lines) {
    if (line.is_closed && !line.points.empty()) extend(line, line.points.front());
  }
  return lines;
}

std::vector<Line> dashes_of(const Line& line, double dash) {
  std::vector<Line> dashes;
  bool is_drawn = false;
  double left = dash / 2;
  for (std::size_t i = 1; i < line.points.size(); ++i) {
    Point from = line.points[i - 1];
    const Point to = line.points[i];
    while (length_of(to - from) > left) {
      from = from + (to - from) * (left / length_of(to - from));
      if (!is_drawn) dashes.emplace_back();
      extend(dashes.back(), from);
      is_drawn = !is_drawn;
      left = dash;
    }
    left -= length_of(to - from);
    if (is_drawn) extend(dashes.back(), to);
  }
  return dashes;
}

/// Covers a stroke with convex pieces that all turn the same way, so that they fill as their union.
class Pen {
 public:
  explicit Pen(const Stroke& stroke) : stroke_(stroke), radius_(stroke.width / 2) {}

  void draw(const Line& line) {
    const std::vector<Point>& points = line.points;
    if (points.size() == 1 && stroke_.cap == LineCap::Round) add_disk(points.front());
    if (points.size() < 2) return;
    const std::size_t last = points.size() - 1;
    const auto heading = [&](std::size_t i) {
      const Point step = points[i + 1] - points[i];
      return step * (1 / length_of(step));
    };
    for (std::size_t i = 0; i < last; ++i) {
      add_band(points[i], points[i + 1], heading(i));
      if (i > 0) add_join(points[i], heading(i - 1), heading(i));
    }
    if (line.is_closed) {
      add_join(points.front(), heading(last - 1), heading(0));
    } else {
      add_cap(points.front(), heading(0) * -1);
      add_cap(points.back(), heading(last - 1));
    }
  }

  Polygons finish() && { return std::move(pieces_); }

 private:
  void add(std::vector<Point> piece) {
    if (cross(piece[1] - piece[0], piece[2] - piece[1]) < 0) std::ranges::reverse(piece);
    pieces_.push_back(std::move(piece));
  }

  void add_band(Point from, Point to, Point heading) {
    const Point side = left_of(heading) * radius_;
    add({from + side, to + side, to - side, from - side});
  }

  void add_disk(Point center) {
    const int corners =
        6 + static_cast<int>(std::numbers::pi * std::sqrt(radius_ / kTolerance / 2));
    std::vector<Point> disk;
    for (int i = 0; i < corners; ++i) {
      const double angle = 2 * std::numbers::pi * i / corners;
      disk.push_back(center + Point{std::cos(angle), std::sin(angle)} * radius_);
    }
    add(std::move(disk));
  }

  void add_cap(Point end, Point heading) {
    if (stroke_.cap == LineCap::Round) add_disk(end);
    if (stroke_.cap == LineCap::Square) add_band(end, end + heading * radius_, heading);
  }

  void add_join(Point corner, Point in, Point out) {
    // A miter of ten times the stroke's width is cut off, as cairo does it.
    constexpr double kLeastOpening = 0.02;
    const double opening = 1 + dot(in, out);
    const bool is_nearly_straight = radius_ * (2 - opening) < 4 * kTolerance;
    if (!is_nearly_straight) {
      add_disk(corner);
      return;
    }
    const double outward = cross(in, out) > 0 ? radius_ : -radius_;
    const Point first = left_of(in) * outward;
    const Point second = left_of(out) * outward;
    const Point tip = (first + second) * (opening < kLeastOpening ? 0.5 : 1 / opening);
    add({corner + first, corner, corner + second, corner + tip});
  }

  const Stroke& stroke_;
  double radius_;
  Polygons pieces_;
};

}  // namespace

Polygons polygons_of(const Path& path) {
  Polygons polygons;
  for (Line& line : flatten(path)) polygons.push_back(std::move(line.points));
  return polygons;
}

Polygons polygons_of(const Stroke& stroke) {
  Pen pen(stroke);
  for (const Line& line : flatten(stroke.path)) {
    if (stroke.dash > 0) {
      for (const Line& dash : dashes_of(line, stroke.dash)) pen.draw(dash);
    } else {
      pen.draw(line);
    }
  }
  return std::move(pen).finish();
}

}  // namespace mizmaze
