#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "formats/engines/model.hpp"

namespace mizmaze {

/// Along x, y and z.
using BlockPlace = std::array<std::int64_t, 3>;
inline constexpr std::size_t kUpAxis = 1;
inline constexpr std::size_t kSouthAxis = 2;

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

/// All faces between a solid block and an empty one, merged into rectangles.
void add_block_faces(const BlockGrid& grid, const MeshForFace& mesh_for, const Context& context);

}  // namespace mizmaze
