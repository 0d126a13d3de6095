// A model of thin walls on slabs. Where a maze has stairs, a ladder leads up through a hatch.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/work.hpp"
#include "draw/areas/area.hpp"
#include "draw/areas/blocks.hpp"
#include "draw/areas/triangles.hpp"
#include "draw/strokes.hpp"
#include "figure/outlines.hpp"
#include "figure/views.hpp"
#include "formats/engines/model.hpp"

namespace mizmaze {
namespace {

// In meters.

/// From wall to wall in the narrowest corridors.
constexpr double kCorridorPitch = 3;
constexpr double kThinWall = 0.3;
constexpr double kSlab = 0.25;
constexpr double kStoreyHeight = kModelWallHeight + kSlab;
/// It leaves room to walk round it.
constexpr double kHatchSide = 1;
constexpr double kCurveTolerance = 0.01;

/// The top and the sides of what the rings enclose.
void add_prism(ModelMesh& mesh, const Polylines& rings, double bottom, double top,
               bool has_underside) {
  const auto at = [](Point point, double height) { return SpacePoint{point.x, height, point.y}; };
  for (const auto& [a, b, c] : triangulate(rings)) {
    mesh.add_face(std::array{at(a, top), at(c, top), at(b, top)});
    if (has_underside) mesh.add_face(std::array{at(a, bottom), at(b, bottom), at(c, bottom)});
  }
  for (const Polyline& ring : rings) {
    for (std::size_t i = 1; i < ring.size(); ++i) {
      mesh.add_face(std::array{at(ring[i], bottom), at(ring[i - 1], bottom), at(ring[i - 1], top),
                               at(ring[i], top)});
    }
  }
}

Area area_along(const Polylines& pieces, double pitch, double width) {
  Polylines strokes = join_strokes(pieces);
  scale_and_shift(strokes, pitch, {});
  return Area::along(strokes, width).simplified(kCurveTolerance);
}

Polylines wall_rings(const ThinWalls& walls, double pitch) {
  if (walls.meet_at_right_angles) return square_walls(walls.lines, pitch, kThinWall).rings();
  return area_along(walls.lines, pitch, kThinWall).rings();
}

/// It reaches a little beyond the outer walls.
Polylines slab_rings(const ThinWalls& walls, const std::vector<Point>& hatches, double pitch) {
  Polylines rings = area_along(walls.rim, pitch, 2 * kThinWall).without_holes().rings();
  const Point diagonal{kHatchSide, kHatchSide};
  for (const Point center : hatches) {
    Polyline& hole = rings.emplace_back(ring_of({center * pitch - diagonal * 0.5, diagonal}));
    if (signed_area(hole) > 0) std::ranges::reverse(hole);
  }
  return rings;
}

SpacePoint place_on_storey(Point point, std::size_t storey, double pitch) {
  return {point.x * pitch, static_cast<double>(storey) * kStoreyHeight, point.y * pitch};
}

void add_ladders(Model& model, const Building& building, double pitch) {
  std::size_t count = 0;
  for (std::size_t storey = 0; storey < building.storeys.size(); ++storey) {
    for (const Point center : building.storeys[storey].stairs) {
      if (count == 0) model.meshes.push_back(ladder_mesh(kStoreyHeight));
      const std::string name = fmt::format("ladder {}", ++count);
      model.objects.push_back({name, place_on_storey(center, storey, pitch),
                               model.meshes.size() - 1,
                               fmt::format(R"({{"type":"ladder","name":"{}"}})", name)});
    }
  }
}

}  // namespace

Model model_of_building(const Figure& figure, const Context& context) {
  const Building building = views_of(figure.subject())->outlines(figure)->building("a glb");
  const std::vector<Building::Storey>& storeys = building.storeys;
  const double pitch = kCorridorPitch / storeys.front().walls.corridor_width;
  Model model;
  std::vector<Point> hatches;
  for (std::size_t i = 0; i < storeys.size(); ++i) {
    report(context, "meshing", i, storeys.size());
    const std::string number = storeys.size() > 1 ? fmt::format(" {}", i + 1) : "";
    ModelMesh floor = floor_mesh(figure.style(), "floor" + number);
    ModelMesh walls = wall_mesh(figure.style(), "walls" + number);
    add_prism(floor, slab_rings(storeys[i].walls, hatches, pitch), -kSlab, 0,
              /*has_underside=*/true);
    add_prism(walls, wall_rings(storeys[i].walls, pitch), 0, kModelWallHeight,
              /*has_underside=*/false);
    const double height = place_on_storey({}, i, pitch).y;
    model.add_scenery(std::move(floor), height);
    model.add_scenery(std::move(walls), height);
    hatches = storeys[i].stairs;
  }
  const std::size_t cells_in_storey = building.centers.size() / storeys.size();
  const auto place = [&](CellId cell) {
    return place_on_storey(building.centers[cell], cell / cells_in_storey, pitch);
  };
  model.objects = nodes_at_marked_cells(figure, place, context);
  add_ladders(model, building, pitch);
  return model;
}

}  // namespace mizmaze
