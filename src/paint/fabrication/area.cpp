#include "paint/fabrication/area.hpp"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "base/errors.hpp"

namespace mizmaze {
namespace {

/// GEOS wants a context for each thread, and reports its errors through it.
class Geos {
 public:
  Geos() : handle_(GEOS_init_r()) {
    const auto keep = [](const char* message, void* self) {
      static_cast<Geos*>(self)->error_ = message;
    };
    GEOSContext_setErrorMessageHandler_r(handle_, keep, this);
  }
  Geos(const Geos&) = delete;
  Geos& operator=(const Geos&) = delete;
  ~Geos() { GEOS_finish_r(handle_); }

  static Geos& here() {
    thread_local Geos geos;
    return geos;
  }

  GEOSContextHandle_t handle() const { return handle_; }
  Error failure() const { return system_failure("cannot work out the outlines: {}", error_); }

 private:
  GEOSContextHandle_t handle_;
  std::string error_;
};

/// Calls a function of GEOS with this thread's context.
template <typename Function, typename... Args>
auto call(Function function, Args... args) {
  return function(Geos::here().handle(), args...);
}

struct Destroy {
  void operator()(GEOSGeometry* geometry) const { call(GEOSGeom_destroy_r, geometry); }
};
using Owned = std::unique_ptr<GEOSGeometry, Destroy>;

template <typename Function, typename... Args>
Owned make(Function function, Args... args) {
  Owned made(call(function, args...));
  if (!made) throw Geos::here().failure();
  return made;
}

GEOSCoordSequence* sequence_of(const Polyline& line) {
  GEOSCoordSequence* sequence = call(GEOSCoordSeq_create_r, static_cast<unsigned>(line.size()), 2U);
  if (sequence == nullptr) throw Geos::here().failure();
  for (unsigned i = 0; i < line.size(); ++i)
    call(GEOSCoordSeq_setXY_r, sequence, i, line[i].x, line[i].y);
  return sequence;
}

/// GEOS takes over the parts of what it makes.
std::vector<GEOSGeometry*> hand_over(std::vector<Owned> parts) {
  std::vector<GEOSGeometry*> pointers(parts.size());
  std::ranges::transform(parts, pointers.begin(), [](Owned& part) { return part.release(); });
  return pointers;
}

Owned collection_of(int type, std::vector<Owned> parts) {
  std::vector<GEOSGeometry*> pointers = hand_over(std::move(parts));
  return make(GEOSGeom_createCollection_r, type, pointers.data(),
              static_cast<unsigned>(pointers.size()));
}

Owned lines_of(const Polylines& lines) {
  std::vector<Owned> parts;
  for (const Polyline& line : lines)
    parts.push_back(make(GEOSGeom_createLineString_r, sequence_of(line)));
  return collection_of(GEOS_MULTILINESTRING, std::move(parts));
}

Owned polygon_of(const Piece& piece) {
  std::vector<Owned> parts;
  for (const Polyline& ring : piece)
    parts.push_back(make(GEOSGeom_createLinearRing_r, sequence_of(ring)));
  std::vector<GEOSGeometry*> rings = hand_over(std::move(parts));
  return make(GEOSGeom_createPolygon_r, rings.front(), rings.data() + 1,
              static_cast<unsigned>(rings.size() - 1));
}

Polyline points_of(const GEOSGeometry* ring, bool is_hole) {
  const GEOSCoordSequence* sequence = call(GEOSGeom_getCoordSeq_r, ring);
  unsigned size = 0;
  call(GEOSCoordSeq_getSize_r, sequence, &size);
  Polyline points(size);
  for (unsigned i = 0; i < size; ++i)
    call(GEOSCoordSeq_getXY_r, sequence, i, &points[i].x, &points[i].y);
  if ((signed_area(points) < 0) != is_hole) std::ranges::reverse(points);
  return points;
}

std::vector<Piece> pieces_of(const GEOSGeometry* geometry) {
  std::vector<Piece> pieces;
  for (int i = 0; i < call(GEOSGetNumGeometries_r, geometry); ++i) {
    const GEOSGeometry* part = call(GEOSGetGeometryN_r, geometry, i);
    if (call(GEOSGeomTypeId_r, part) != GEOS_POLYGON || call(GEOSisEmpty_r, part) != 0) continue;
    pieces.push_back({points_of(call(GEOSGetExteriorRing_r, part), false)});
    for (int hole = 0; hole < call(GEOSGetNumInteriorRings_r, part); ++hole)
      pieces.back().push_back(points_of(call(GEOSGetInteriorRingN_r, part, hole), true));
  }
  return pieces;
}

Owned buffered(const GEOSGeometry* geometry, double by, bool is_round) {
  constexpr int kPiecesAQuarter = 6;
  return make(GEOSBufferWithStyle_r, geometry, by, kPiecesAQuarter,
              is_round ? GEOSBUF_CAP_ROUND : GEOSBUF_CAP_SQUARE, GEOSBUF_JOIN_ROUND, 1.0);
}

/// GEOS can fail on holes that are exactly in line, as a grid's are, so the piece is sheared first.
/// Empty unless the triangles are as many as its corners and holes call for, and none is folded.
std::vector<Triangle> triangulate(Piece piece, double shear) {
  std::map<std::pair<double, double>, Point> unsheared;
  double area = 0;
  for (Polyline& ring : piece) {
    area += signed_area(ring);
    for (Point& point : ring) {
      const Point moved{point.x + shear * point.y, point.y + shear * point.x / 3};
      unsheared[{moved.x, moved.y}] = std::exchange(point, moved);
    }
  }
  const Owned mesh(call(GEOSConstrainedDelaunayTriangulation_r, polygon_of(piece).get()));
  if (!mesh) return {};
  std::vector<Triangle> triangles;
  for (const Piece& triangle : pieces_of(mesh.get())) {
    const auto corner = [&](std::size_t i) {
      return unsheared.at({triangle[0][i].x, triangle[0][i].y});
    };
    triangles.push_back({corner(0), corner(1), corner(2)});
    area -= std::abs(signed_area(triangles.back()));
  }
  const bool is_right =
      triangles.size() + 4 == unsheared.size() + 2 * piece.size() && std::abs(area) < 1e-4;
  return is_right ? triangles : std::vector<Triangle>();
}

}  // namespace

struct Area::Geometry {
  Owned owned;

  static Area of(Owned made) { return Area(std::make_shared<Geometry>(Geometry{std::move(made)})); }
};

Area Area::along(const Polylines& lines, double width, bool is_round) {
  return Geometry::of(buffered(lines_of(lines).get(), width / 2, is_round));
}

Area Area::inside(const Polylines& rings) {
  return Geometry::of(make(GEOSBuildArea_r, lines_of(rings).get()));
}

Area Area::covered_by(const Polylines& rings) {
  std::vector<Owned> parts;
  for (const Polyline& ring : rings) parts.push_back(polygon_of({ring}));
  return Geometry::of(
      make(GEOSUnaryUnion_r, collection_of(GEOS_MULTIPOLYGON, std::move(parts)).get()));
}

Area Area::grown(double by) const {
  return by == 0 ? *this : Geometry::of(buffered(geometry_->owned.get(), by, true));
}

Area Area::convex_hull() const {
  return Geometry::of(make(GEOSConvexHull_r, geometry_->owned.get()));
}

Area Area::without_holes() const {
  Polylines outlines;
  for (Piece& piece : pieces()) outlines.push_back(std::move(piece.front()));
  return covered_by(outlines);
}

Area Area::simplified(double tolerance) const {
  return Geometry::of(make(GEOSTopologyPreserveSimplify_r, geometry_->owned.get(), tolerance));
}

Area Area::operator-(const Area& other) const {
  return Geometry::of(make(GEOSDifference_r, geometry_->owned.get(), other.geometry_->owned.get()));
}

Area Area::operator&(const Area& other) const {
  return Geometry::of(
      make(GEOSIntersection_r, geometry_->owned.get(), other.geometry_->owned.get()));
}

std::vector<Piece> Area::pieces() const {
  return pieces_of(geometry_->owned.get());
}

Polylines Area::rings() const {
  Polylines rings;
  for (const Piece& piece : pieces()) rings.insert(rings.end(), piece.begin(), piece.end());
  return rings;
}

std::vector<Triangle> Area::triangles() const {
  std::vector<Triangle> all;
  for (const Piece& piece : pieces()) {
    std::vector<Triangle> triangles;
    for (const double shear : {0.0, 0.0123, -0.0571, 0.219, -0.677}) {
      if (triangles.empty()) triangles = triangulate(piece, shear);
    }
    if (triangles.empty())
      throw system_failure("cannot mesh this outline; try a slightly different --cell");
    all.insert(all.end(), triangles.begin(), triangles.end());
  }
  return all;
}

}  // namespace mizmaze
