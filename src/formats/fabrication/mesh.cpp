// The material lies strictly inside the plate, so their outlines never meet. Each outline then
// bounds one upright band and one level face at either end, and all three have the same corners.

#include "formats/fabrication/mesh.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "draw/areas/triangles.hpp"
#include "formats/fabrication/solid.hpp"

namespace mizmaze {
namespace {

/// Far finer than any printer, and far coarser than a float.
constexpr double kMeshTolerance = 0.004;

class MeshBuilder {
 public:
  explicit MeshBuilder(const Box& bounds) : bounds_(bounds) {}

  void add_face(const Polylines& rings, double z, bool faces_up) {
    for (const auto& [a, b, c] : triangulate(rings))
      facets_.push_back({at(a, z), at(faces_up ? c : b, z), at(faces_up ? b : c, z)});
  }

  void add_band(const Polylines& rings, double bottom, double top) {
    for (const Polyline& ring : rings) {
      for (std::size_t i = 1; i < ring.size(); ++i) {
        facets_.push_back({at(ring[i], bottom), at(ring[i - 1], bottom), at(ring[i - 1], top)});
        facets_.push_back({at(ring[i], bottom), at(ring[i - 1], top), at(ring[i], top)});
      }
    }
  }

  /// Each edge must be there once in either direction.
  std::vector<Facet> finish() {
    using Edge = std::pair<MeshPoint, MeshPoint>;
    std::vector<Edge> forward;
    std::vector<Edge> backward;
    for (const Facet& facet : facets_) {
      for (std::size_t i = 0; i < facet.size(); ++i) {
        forward.emplace_back(facet[i], facet[(i + 1) % facet.size()]);
        backward.emplace_back(forward.back().second, forward.back().first);
      }
    }
    std::ranges::sort(forward);
    std::ranges::sort(backward);
    if (forward != backward || std::ranges::adjacent_find(forward) != forward.end())
      throw system_failure(
          "the mesh would not be closed; try a slightly different --cell or --wall");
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
  const Solid solid = make_solid(figure, "a mesh", context);
  const Polylines material = solid.material.simplified(kMeshTolerance).rings();
  const Polylines plate = solid.plate.simplified(kMeshTolerance).rings();
  const bool has_base = physical.base > 0;
  if (const std::size_t pieces = solid.material.pieces().size(); !has_base && pieces != 1)
    throw bad_input("without a base this falls into {} pieces; leave out --base 0", pieces);

  MeshBuilder mesh(bounds_of(has_base ? plate : material));
  mesh.add_face(has_base ? plate : material, 0, false);
  if (has_base) {
    mesh.add_band(plate, 0, physical.base);
    mesh.add_face(bare_part(plate, material), physical.base, true);
  }
  mesh.add_band(material, physical.base, physical.base + physical.wall_height);
  mesh.add_face(material, physical.base + physical.wall_height, true);
  return mesh.finish();
}

}  // namespace mizmaze
