// The material lies strictly inside the plate, so their outlines never meet. Each outline then
// bounds one upright band and one level face at either end, and all three have the same corners.

#include "formats/fabrication/mesh.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "draw/areas/triangles.hpp"
#include "figure/views.hpp"
#include "formats/fabrication/solid.hpp"
#include "grid/shapes.hpp"

namespace mizmaze {
namespace {

/// Far finer than any printer, and far coarser than a float.
constexpr double kMeshTolerance = 0.004;

/// Each edge must be there once in either direction.
void check_is_closed(const std::vector<Facet>& facets) {
  using Edge = std::pair<MeshPoint, MeshPoint>;
  std::vector<Edge> forward;
  std::vector<Edge> backward;
  for (const Facet& facet : facets) {
    for (std::size_t i = 0; i < facet.size(); ++i) {
      forward.emplace_back(facet[i], facet[(i + 1) % facet.size()]);
      backward.emplace_back(forward.back().second, forward.back().first);
    }
  }
  std::ranges::sort(forward);
  std::ranges::sort(backward);
  if (forward != backward || std::ranges::adjacent_find(forward) != forward.end())
    throw system_failure("the mesh would not be closed; try a slightly different --cell or --wall");
}

class MeshBuilder {
 public:
  explicit MeshBuilder(const Box& bounds) : bounds_(bounds) {}

  void add_face(const Polylines& rings, double z, bool faces_up) {
    for (const auto& [a, b, c] : triangulate(rings))
      facets_.push_back({at(a, z), at(faces_up ? c : b, z), at(faces_up ? b : c, z)});
  }

  void add_band(const Polylines& rings, double bottom, double top) {
    for (const Polyline& ring : rings) add_slope(ring, bottom, ring, top);
  }

  /// Between two rings with equally many corners.
  void add_slope(const Polyline& lower, double bottom, const Polyline& upper, double top) {
    for (std::size_t i = 1; i < lower.size(); ++i) {
      facets_.push_back({at(lower[i], bottom), at(lower[i - 1], bottom), at(upper[i - 1], top)});
      facets_.push_back({at(lower[i], bottom), at(upper[i - 1], top), at(upper[i], top)});
    }
  }

  std::vector<Facet> finish() {
    check_is_closed(facets_);
    return std::move(facets_);
  }

 private:
  /// A picture's y grows downward, so it is mirrored, which also turns every outline round.
  MeshPoint at(Point point, double z) const {
    return {static_cast<float>(point.x - bounds_.corner.x),
            static_cast<float>(bounds_.far_corner().y - point.y), static_cast<float>(z)};
  }

  Box bounds_;
  std::vector<Facet> facets_;
};

std::vector<Facet> facets_of(const std::vector<SpaceTriangle>& triangles) {
  const auto rounded = [](SpacePoint point) {
    return MeshPoint{static_cast<float>(point.x), static_cast<float>(point.y),
                     static_cast<float>(point.z)};
  };
  std::vector<Facet> facets;
  for (const auto& [a, b, c] : triangles) facets.push_back({rounded(a), rounded(b), rounded(c)});
  check_is_closed(facets);
  return facets;
}

/// A circle that turns as a hole in a piece does.
Polyline hole_round(Point center, double radius) {
  constexpr int kCorners = 48;
  Polyline ring;
  for (int corner = 0; corner <= kCorners; ++corner) {
    const double turns = 1.0 * (corner % kCorners) / kCorners;
    ring.push_back(center + Point{sine(turns), cosine(turns)} * radius);
  }
  return ring;
}

/// A shallow bowl in the base, which a tilt rolls the ball out of. Returns its rim, as an outline.
Polyline add_cup(MeshBuilder& mesh, Point center, const PhysicalOptions& physical) {
  constexpr int kSteps = 5;
  const double radius = 0.45 * *physical.ball;
  const double depth = std::min(physical.base / 2, 0.1 * *physical.ball);
  const auto ring_at = [&](int step) { return hole_round(center, radius * step / kSteps); };
  const auto height_at = [&](int step) {
    return physical.base - depth * (1 - 1.0 * step * step / (kSteps * kSteps));
  };
  const auto as_outline = [](Polyline ring) {
    std::ranges::reverse(ring);
    return ring;
  };
  mesh.add_face({as_outline(ring_at(1))}, height_at(1), true);
  for (int step = 1; step < kSteps; ++step)
    mesh.add_slope(ring_at(step), height_at(step), ring_at(step + 1), height_at(step + 1));
  return as_outline(ring_at(kSteps));
}

/// The rings round what the material leaves bare of the plate.
Polylines bare_part(Polylines plate, const Polylines& material) {
  for (const Polyline& ring : material) plate.emplace_back(ring.rbegin(), ring.rend());
  return plate;
}

}  // namespace

std::vector<Facet> make_mesh(const Figure& figure, const Context& context) {
  const PhysicalOptions& physical = figure.style().physical;
  if (physical.wall_height <= 0 || physical.base < 0)
    throw bad_input("--wall-height must be more than 0");
  const auto outlines = views_of(figure.subject())->outlines(figure);
  outlines->check("a mesh");
  if (const std::vector<SpaceTriangle> own = outlines->own_mesh(context); !own.empty())
    return facets_of(own);
  const Solid solid = make_solid(figure, "a mesh", physical.base > 0, context);
  if (solid.measures.wall > 0) check_wall_can_be_printed(solid.measures.wall);
  const Polylines material = solid.material.simplified(kMeshTolerance).rings();
  Polylines plate = solid.plate.simplified(kMeshTolerance).rings();
  const bool has_base = physical.base > 0;
  if (const std::size_t pieces = solid.material.pieces().size(); !has_base && pieces != 1)
    throw bad_input("without a base this falls into {} pieces; leave out --base 0", pieces);

  MeshBuilder mesh(bounds_of(has_base ? plate : material));
  Polylines hollows = material;
  if (solid.ball_ends) {
    if (!has_base) throw bad_input("--ball needs a base to roll on; leave out --base 0");
    constexpr double kHolePlay = 1.1;
    plate.push_back(hole_round(solid.ball_ends->back(), kHolePlay * *physical.ball / 2));
    hollows.push_back(add_cup(mesh, solid.ball_ends->front(), physical));
  }
  mesh.add_face(has_base ? plate : material, 0, false);
  if (has_base) {
    mesh.add_band(plate, 0, physical.base);
    mesh.add_face(bare_part(plate, hollows), physical.base, true);
  }
  mesh.add_band(material, physical.base, physical.base + physical.wall_height);
  mesh.add_face(material, physical.base + physical.wall_height, true);
  return mesh.finish();
}

}  // namespace mizmaze
