#include "draw/areas/area.hpp"

#include <algorithm>
#include <clipper.hpp>
#include <cmath>
#include <numbers>
#include <utility>

#include "base/errors.hpp"
#include "draw/areas/ring_geometry.hpp"

namespace mizmaze {
namespace {

namespace clipper = ClipperLib;

/// Clipper works on whole numbers, and fastest if their products fit 64 bits.
class WholeUnits {
 public:
  /// For lines that will reach no farther than `margin` beyond these.
  WholeUnits(const Polylines& lines, double margin) {
    constexpr int kBits = 29;
    double farthest = 1;
    for (const Polyline& line : lines) {
      for (const Point point : line)
        farthest = std::max({farthest, std::abs(point.x), std::abs(point.y)});
    }
    scale_ = std::ldexp(1.0, kBits - 1 - std::ilogb(farthest + margin));
  }

  double of(double length) const { return length * scale_; }

  clipper::Paths of(const Polylines& lines) const {
    clipper::Paths paths;
    for (const Polyline& line : lines) {
      clipper::Path& path = paths.emplace_back();
      for (const Point point : line)
        path.emplace_back(std::llround(of(point.x)), std::llround(of(point.y)));
    }
    return paths;
  }

  /// Clipper turns outlines and holes as `Piece` wants them, and leaves them open.
  Area area_of(clipper::Paths paths) const {
    constexpr double kRounding = 3;
    clipper::CleanPolygons(paths, kRounding);
    Polylines rings;
    for (const clipper::Path& path : paths) {
      if (path.empty()) continue;
      Polyline& ring = rings.emplace_back();
      for (const clipper::IntPoint point : path)
        ring.push_back(Point{static_cast<double>(point.X), static_cast<double>(point.Y)} *
                       (1 / scale_));
      ring.push_back(ring.front());
    }
    return Area::of(nested_as_pieces(std::move(rings)));
  }

 private:
  double scale_;
};

Area offset(const Polylines& lines, double by, clipper::EndType ends) {
  const WholeUnits units(lines, 2 * std::abs(by));
  const double bulge = 1 - std::cos(std::numbers::pi / 4 / kPiecesAQuarter);
  clipper::ClipperOffset offsetter(2, units.of(std::abs(by)) * bulge);
  offsetter.AddPaths(units.of(lines), clipper::jtRound, ends);
  clipper::Paths result;
  offsetter.Execute(result, units.of(by));
  return units.area_of(std::move(result));
}

/// What lies inside `rings` by this rule, and inside `limit` too unless that is empty.
Area filled(const Polylines& rings, clipper::PolyFillType rule, const Polylines& limit = {}) {
  Polylines all = limit;
  if (!rings.empty()) all.push_back(ring_of(bounds_of(rings)));
  const WholeUnits units(all, 0);
  clipper::Clipper sweep;
  if (!sweep.AddPaths(units.of(rings), clipper::ptSubject, true)) return Area::of({});
  sweep.AddPaths(units.of(limit), clipper::ptClip, true);
  clipper::Paths result;
  if (!sweep.Execute(limit.empty() ? clipper::ctUnion : clipper::ctIntersection, result, rule))
    throw system_failure("cannot work out the outlines");
  return units.area_of(std::move(result));
}

}  // namespace

Area Area::along(const Polylines& lines, double width) {
  return offset(lines, width / 2, clipper::etOpenRound);
}

Area Area::along_straight(const Polylines& lines, double width) {
  return offset(lines, width / 2, clipper::etOpenSquare);
}

Area Area::inside(const Polylines& rings) {
  return filled(rings, clipper::pftEvenOdd);
}

Area Area::covered_by(const Polylines& rings) {
  Polylines turning_left = rings;
  for (Polyline& ring : turning_left) {
    if (signed_area(ring) < 0) std::ranges::reverse(ring);
  }
  return filled(turning_left, clipper::pftNonZero);
}

// Clipper's time grows faster than a ring's length, and a maze is one long ring. Its edges seldom
// come to touch, so that is tried first.
Area Area::grown(double by) const {
  if (by == 0) return *this;
  const auto by_clipper = [&] { return offset(rings(), by, clipper::etClosedPolygon); };
  Area larger = *this;
  for (Piece& piece : larger.pieces_) {
    for (Polyline& ring : piece) {
      std::optional<Polyline> moved = moved_outward(ring, by);
      if (!moved) return by_clipper();
      ring = *std::move(moved);
    }
  }
  return are_apart(larger.rings()) ? larger : by_clipper();
}

Area Area::shrunk(double by) const {
  return offset(rings(), -by, clipper::etClosedPolygon);
}

Area Area::convex_hull() const {
  return pieces_.empty() ? *this : of({{hull_of(rings())}});
}

Area Area::without_holes() const {
  Polylines outlines;
  for (const Piece& piece : pieces_) outlines.push_back(piece.front());
  return covered_by(outlines);
}

Area Area::scaled(double factor) const {
  std::vector<Piece> all = pieces_;
  for (Piece& piece : all) scale_and_shift(piece, factor, {});
  return of(std::move(all));
}

// Keeping rings apart along the way would take far longer than to check afterward.
Area Area::simplified(double tolerance) const {
  constexpr int kTries = 4;
  for (int attempt = 0; attempt < kTries; ++attempt, tolerance /= 4) {
    Area plainer = *this;
    for (Piece& piece : plainer.pieces_) {
      for (Polyline& ring : piece) ring = simplified_ring(std::move(ring), tolerance);
    }
    if (are_apart(plainer.rings())) return plainer;
  }
  return *this;
}

Area Area::operator&(const Area& other) const {
  return other.pieces_.empty() ? other : filled(rings(), clipper::pftNonZero, other.rings());
}

Area Area::operator|(const Area& other) const {
  Polylines all = rings();
  for (Polyline& ring : other.rings()) all.push_back(std::move(ring));
  return filled(all, clipper::pftNonZero);
}

// Turned round, the other's rings cancel these where they overlap.
Area Area::operator-(const Area& other) const {
  Polylines all = rings();
  for (const Polyline& ring : other.rings()) all.emplace_back(ring.rbegin(), ring.rend());
  return filled(all, clipper::pftPositive);
}

Polylines Area::rings() const {
  Polylines rings;
  for (const Piece& piece : pieces_) rings.insert(rings.end(), piece.begin(), piece.end());
  return rings;
}

}  // namespace mizmaze
