// Corners that lie together in the picture are one corner, and those that lie together on the cube
// are one post. Two sides between the same posts are one edge.

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "grid/cube_net.hpp"
#include "grid/tiling.hpp"

namespace mizmaze {
namespace {

class CubeBuilder {
 public:
  explicit CubeBuilder(int side)
      : side_(side), corner_at_(std::size_t{1} * (4 * side + 1) * (3 * side + 1), kNoEdgeId) {}

  Tiling build() && {
    tiling_.floor_extent = {4.0 * side_, 3.0 * side_};
    for (const CubeFace& face : kCubeFaces) {
      for (int y = 0; y < side_; ++y) {
        for (int x = 0; x < side_; ++x) add_cell(face, x, y);
      }
    }
    return std::move(tiling_);
  }

 private:
  std::uint32_t corner_at(const CubeFace& face, int x, int y) {
    const Position place{face.place.x * side_ + x, face.place.y * side_ + y};
    std::uint32_t& corner = corner_at_[place.y * (4 * side_ + 1) + place.x];
    if (corner != kNoEdgeId) return corner;
    corner = static_cast<std::uint32_t>(tiling_.corners.size());
    tiling_.corners.push_back({static_cast<double>(place.x), static_cast<double>(place.y)});
    CubeVector on_cube{};
    for (std::size_t axis = 0; axis < on_cube.size(); ++axis)
      on_cube[axis] = face.corner[axis] * side_ + face.right[axis] * x + face.down[axis] * y;
    const bool is_at_fold = x % side_ == 0 || y % side_ == 0;
    tiling_.posts.push_back(is_at_fold ? post_at_.try_emplace(on_cube, corner).first->second
                                       : corner);
    return corner;
  }

  std::uint32_t edge_between(std::uint32_t from, std::uint32_t to) {
    const auto fresh = static_cast<std::uint32_t>(tiling_.edges.size());
    const auto [entry, is_new] =
        half_edges_.try_emplace(std::minmax(tiling_.posts[from], tiling_.posts[to]), fresh);
    const std::uint32_t edge = entry->second;
    if (is_new) {
      tiling_.edges.push_back({tiling_.cell_count()});
    } else {
      tiling_.edges[edge].b = tiling_.cell_count();
      half_edges_.erase(entry);
    }
    return edge;
  }

  void add_cell(const CubeFace& face, int x, int y) {
    const std::array corners{corner_at(face, x, y), corner_at(face, x + 1, y),
                             corner_at(face, x + 1, y + 1), corner_at(face, x, y + 1)};
    for (std::size_t side = 0; side < corners.size(); ++side)
      tiling_.sides.push_back(
          {corners[side], edge_between(corners[side], corners[(side + 1) % 4])});
    tiling_.centers.push_back(tiling_.corners[corners.front()] + Point{0.5, 0.5});
    tiling_.first_side.push_back(static_cast<std::uint32_t>(tiling_.sides.size()));
  }

  int side_;
  std::vector<std::uint32_t> corner_at_;
  std::map<CubeVector, std::uint32_t> post_at_;
  /// The edges that still lack their second cell, by their posts.
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> half_edges_;
  Tiling tiling_;
};

}  // namespace

Tiling make_cube_tiling(std::uint32_t cells_a_side) {
  return CubeBuilder(static_cast<int>(cells_a_side)).build();
}

}  // namespace mizmaze
