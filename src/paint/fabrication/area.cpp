#include "paint/fabrication/area.hpp"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <algorithm>
#include <new>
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
  [[noreturn]] void fail() const {
    if (error_ == std::bad_alloc().what()) throw std::bad_alloc();
    throw system_failure("cannot work out the outlines: {}", error_);
  }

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
  if (!made) Geos::here().fail();
  return made;
}

GEOSCoordSequence* sequence_of(const Polyline& line) {
  GEOSCoordSequence* sequence = call(GEOSCoordSeq_create_r, static_cast<unsigned>(line.size()), 2U);
  if (sequence == nullptr) Geos::here().fail();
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

Owned buffered(const GEOSGeometry* geometry, double by, int cap = GEOSBUF_CAP_ROUND) {
  constexpr int kPiecesAQuarter = 6;
  return make(GEOSBufferWithStyle_r, geometry, by, kPiecesAQuarter, cap, GEOSBUF_JOIN_ROUND, 1.0);
}

}  // namespace

struct Area::Geometry {
  Owned owned;

  static Area of(Owned made) { return Area(std::make_shared<Geometry>(Geometry{std::move(made)})); }
};

Area Area::of(const std::vector<Piece>& pieces) {
  std::vector<Owned> parts;
  for (const Piece& piece : pieces) parts.push_back(polygon_of(piece));
  return Geometry::of(collection_of(GEOS_MULTIPOLYGON, std::move(parts)));
}

Area Area::along(const Polylines& lines, double width) {
  return Geometry::of(buffered(lines_of(lines).get(), width / 2));
}

Area Area::along_straight(const Polylines& lines, double width) {
  constexpr double kRounding = 1e-6;
  const Owned bars = buffered(lines_of(lines).get(), width / 2, GEOSBUF_CAP_SQUARE);
  return Geometry::of(make(GEOSTopologyPreserveSimplify_r, bars.get(), kRounding));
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

// GEOS would compare each piece with all the others, though they seldom come to touch.
Area Area::grown(double by) const {
  if (by == 0) return *this;
  std::vector<Piece> all;
  for (const Piece& piece : pieces()) {
    for (Piece& part : pieces_of(buffered(polygon_of(piece).get(), by).get()))
      all.push_back(std::move(part));
  }
  Area area = of(all);
  if (all.size() == 1 || area.is_valid()) return area;
  return Geometry::of(make(GEOSUnaryUnion_r, area.geometry_->owned.get()));
}

bool Area::is_valid() const {
  return call(GEOSisValid_r, geometry_->owned.get()) == 1;
}

Area Area::convex_hull() const {
  return Geometry::of(make(GEOSConvexHull_r, geometry_->owned.get()));
}

Area Area::without_holes() const {
  Polylines outlines;
  for (Piece& piece : pieces()) outlines.push_back(std::move(piece.front()));
  return covered_by(outlines);
}

Area Area::scaled(double factor) const {
  std::vector<Piece> all = pieces();
  for (Piece& piece : all) scale_and_shift(piece, factor, {});
  return of(all);
}

// GEOS's simplifier keeps rings apart as it goes, which takes far longer than to check afterward.
Area Area::simplified(double tolerance) const {
  constexpr int kTries = 4;
  const std::vector<Piece> exact = pieces();
  for (int attempt = 0; attempt < kTries; ++attempt, tolerance /= 4) {
    std::vector<Piece> plainer = exact;
    for (Piece& piece : plainer) {
      for (Polyline& ring : piece) ring = simplified_ring(std::move(ring), tolerance);
    }
    Area area = of(plainer);
    if (area.is_valid()) return area;
  }
  return *this;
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

}  // namespace mizmaze
