#include "formats/engines/block_faces.hpp"

#include <algorithm>

#include "base/work.hpp"
#include "draw/color.hpp"
#include "draw/rectangles.hpp"

namespace mizmaze {
namespace {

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

}  // namespace

void add_block_faces(const BlockGrid& grid, const MeshForFace& mesh_for, const Context& context) {
  for (std::size_t axis = 0; axis < grid.size.size(); ++axis) {
    for (std::int64_t offset = 0; offset <= grid.size.at(axis); ++offset) {
      report(context, "meshing", axis, grid.size.size());
      add_faces_in_plane(grid, {axis, offset}, mesh_for);
    }
  }
}

}  // namespace mizmaze
