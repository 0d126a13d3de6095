// Models that are made of blocks: flat maps and volumes.

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "base/work.hpp"
#include "draw/color.hpp"
#include "draw/rectangles.hpp"
#include "figure/views.hpp"
#include "formats/autotile/tile_rows.hpp"
#include "formats/data/objects_json.hpp"
#include "formats/engines/export_parts.hpp"
#include "formats/engines/model.hpp"

namespace mizmaze {
namespace {

/// Along x, y and z.
using BlockPlace = std::array<std::int64_t, 3>;
constexpr std::size_t kUpAxis = 1;

struct BlockGrid {
  BlockPlace size;
  double block_height = 1;
  /// It is also asked about the blocks just outside.
  std::function<bool(BlockPlace)> is_solid;

  bool has(BlockPlace at) const {
    return at[0] >= 0 && at[1] >= 0 && at[2] >= 0 && at[0] < size[0] && at[1] < size[1] &&
           at[2] < size[2];
  }
};

/// A plane between two layers of blocks.
struct BlockPlane {
  std::size_t axis;
  std::int64_t offset;

  std::size_t u_axis() const { return (axis + 1) % 3; }
  std::size_t v_axis() const { return (axis + 2) % 3; }

  BlockPlace place(std::int64_t u, std::int64_t v) const {
    BlockPlace at{};
    at.at(axis) = offset;
    at.at(u_axis()) = u;
    at.at(v_axis()) = v;
    return at;
  }
};

/// Picks the mesh for a face, which looks along its plane's axis or back.
using MeshForFace = std::function<ModelMesh&(BlockPlane plane, bool looks_ahead)>;

void add_faces_in_plane(const BlockGrid& grid, BlockPlane plane, const MeshForFace& mesh_for) {
  // What is merged is colors, so two of them stand for the ways that a face can look.
  constexpr Color kLooksAhead = kWhite;
  constexpr Color kLooksBack = kBlack;
  const auto read_row = [&](std::uint32_t v, std::span<Color> row) {
    for (std::uint32_t u = 0; u < row.size(); ++u) {
      BlockPlace at = plane.place(u, v);
      const bool is_solid_ahead = grid.is_solid(at);
      --at.at(plane.axis);
      const Color look = is_solid_ahead ? kLooksBack : kLooksAhead;
      row[u] = grid.is_solid(at) == is_solid_ahead ? kTransparent : look;
    }
  };
  const auto corner = [&](std::uint32_t u, std::uint32_t v) {
    const BlockPlace at = plane.place(u, v);
    return SpacePoint{static_cast<double>(at[0]), static_cast<double>(at[1]) * grid.block_height,
                      static_cast<double>(at[2])};
  };
  const Size size{static_cast<std::uint32_t>(grid.size.at(plane.u_axis())),
                  static_cast<std::uint32_t>(grid.size.at(plane.v_axis()))};
  merge_rectangles(size, read_row, [&](const Patch& patch) {
    std::array corners{corner(patch.left, patch.top), corner(patch.right, patch.top),
                       corner(patch.right, patch.bottom), corner(patch.left, patch.bottom)};
    if (patch.color == kLooksBack) std::ranges::reverse(corners);
    mesh_for(plane, patch.color == kLooksAhead).add_face(corners);
  });
}

/// All faces between a solid block and an empty one, merged into rectangles.
void add_block_faces(const BlockGrid& grid, const MeshForFace& mesh_for, const Context& context) {
  for (std::size_t axis = 0; axis < grid.size.size(); ++axis) {
    for (std::int64_t offset = 0; offset <= grid.size.at(axis); ++offset) {
      report(context, "meshing", axis, grid.size.size());
      add_faces_in_plane(grid, {axis, offset}, mesh_for);
    }
  }
}

/// A door is a leaf across its squares, and a secret one fills them as a wall would.
std::optional<ModelMesh> mesh_of_object(const MapObject& object, const Style& style) {
  constexpr double kHalfLeaf = 0.1;
  if (!is_visible_door(object) && object.type != "secret") return std::nullopt;
  ModelMesh mesh = wall_mesh(style, std::string(object.type));
  mesh.color = stand_in_color(object.type).value_or(mesh.color);
  Point half{object.squares.size.width / 2.0, object.squares.size.height / 2.0};
  if (is_visible_door(object)) (spans_west_to_east(object) ? half.y : half.x) = kHalfLeaf;
  mesh.add_box({-half.x, 0, -half.y}, {half.x, kModelWallHeight, half.y});
  return mesh;
}

void add_map_objects(Model& model, const Figure& figure, const Context& context) {
  using Likeness = std::tuple<std::string_view, std::string_view, std::uint32_t, std::uint32_t>;
  std::map<Likeness, std::optional<std::size_t>> meshes;
  for (const MapObject& object : objects_on_map(figure, context)) {
    const Size size = object.squares.size;
    const auto [known, is_new] =
        meshes.try_emplace({object.type, object.direction, size.width, size.height});
    if (auto mesh = is_new ? mesh_of_object(object, figure.style()) : std::nullopt) {
      known->second = model.meshes.size();
      model.meshes.push_back(*std::move(mesh));
    }
    const Point middle = middle_of(object);
    model.objects.push_back(
        {object.name, {middle.x, 0, middle.y}, known->second, object_json(object)});
  }
}

}  // namespace

Model model_of_map(const Figure& figure, const Context& context) {
  TileRows rows(figure);
  const Size size = rows.size();
  std::vector<std::uint8_t> tiles(static_cast<std::size_t>(size.area()));
  rows.copy_to(tiles);
  BlockGrid grid{{size.width, 1, size.height}, kModelWallHeight};
  grid.is_solid = [&](BlockPlace at) {
    if (!grid.has(at)) return at[kUpAxis] < 0;
    return tiles[static_cast<std::size_t>(at[2] * size.width + at[0])] != 0;
  };

  ModelMesh floor = floor_mesh(figure.style());
  ModelMesh walls = wall_mesh(figure.style());
  const auto mesh_for = [&](BlockPlane plane, bool /*looks_ahead*/) -> ModelMesh& {
    return plane.axis == kUpAxis && plane.offset == 0 ? floor : walls;
  };
  add_block_faces(grid, mesh_for, context);

  Model model;
  model.add_scenery(std::move(floor));
  model.add_scenery(std::move(walls));
  add_map_objects(model, figure, context);
  return model;
}

Model model_of_volume(const Figure& figure, const Context& context) {
  const Dimensions dimensions = views_of(figure.subject())->dimensions();
  const Size slice = dimensions.size;
  const BitPlane rock = state_one_of(rows_of(figure.subject()));
  BlockGrid grid{{slice.width, dimensions.depth, slice.height}};
  grid.is_solid = [&](BlockPlace at) {
    return !grid.has(at) || rock.get(static_cast<std::uint32_t>(at[0]),
                                     static_cast<std::uint32_t>(at[1] * slice.height + at[2]));
  };

  ModelMesh floor = floor_mesh(figure.style());
  ModelMesh walls = wall_mesh(figure.style());
  ModelMesh ceiling = wall_mesh(figure.style(), "ceiling");
  const auto mesh_for = [&](BlockPlane plane, bool looks_ahead) -> ModelMesh& {
    if (plane.axis != kUpAxis) return walls;
    return looks_ahead ? floor : ceiling;
  };
  add_block_faces(grid, mesh_for, context);

  Model model;
  model.add_scenery(std::move(floor));
  model.add_scenery(std::move(walls));
  model.add_scenery(std::move(ceiling));
  const auto place = [&](CellId cell) {
    const std::uint32_t row = cell / slice.width;
    const std::uint32_t layer = row / slice.height;
    return SpacePoint{cell % slice.width + 0.5, 1.0 * layer, row % slice.height + 0.5};
  };
  model.objects = nodes_at_marked_cells(figure, place, context);
  return model;
}

}  // namespace mizmaze
