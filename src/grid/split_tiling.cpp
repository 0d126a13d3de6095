#include <algorithm>
#include <array>
#include <utility>

#include "base/limits.hpp"
#include "grid/tiling.hpp"
#include "grid/vectors.hpp"

namespace mizmaze {
namespace {

/// An old edge e becomes the edges 2e and 2e + 1, and the spokes follow those.
class Splitter {
 public:
  explicit Splitter(const Tiling& whole)
      : whole_(whole),
        first_spoke_(2 * static_cast<std::uint32_t>(whole.edges.size())),
        first_seen_(whole.edges.size()),
        split_{.corners = whole.corners,
               .posts = whole.posts,
               .floor_extent = whole.floor_extent,
               .extent = whole.extent,
               .polygons = whole.polygons,
               .shading = whole.shading} {
    split_.edges.resize(first_spoke_ + whole.sides.size());
    split_.first_stair = static_cast<std::uint32_t>(split_.edges.size());
  }

  Tiling split() && {
    for (CellId cell = 0; cell < whole_.cell_count(); ++cell) split_cell(cell);
    return std::move(split_);
  }

 private:
  /// An old side, cut at its middle.
  struct Halves {
    std::uint32_t from = kNoEdgeId;
    std::uint32_t middle = 0;
    std::uint32_t to = 0;
    std::array<std::uint32_t, 2> edges{kNoEdgeId, kNoEdgeId};
  };

  Point hub() const { return whole_.floor_extent * 0.5; }

  /// It is shaded like the corner given.
  std::uint32_t add_corner(Point place, std::uint32_t like) {
    const auto corner = static_cast<std::uint32_t>(split_.corners.size());
    split_.corners.push_back(place);
    split_.posts.push_back(corner);
    const Shading& before = whole_.shading;
    if (!before.darkness.empty()) split_.shading.darkness.push_back(before.darkness[like]);
    if (!before.colors.empty()) split_.shading.colors.push_back(before.colors[like]);
    return corner;
  }

  /// Halves a side with bends by its length.
  std::uint32_t add_bent_middle(std::uint32_t from, std::uint32_t to, std::vector<Point> line) {
    line.insert(line.begin(), whole_.corners[from]);
    line.push_back(whole_.corners[to]);
    const auto [place, end] = point_along(line, 0.5);
    const std::uint32_t middle = add_corner(place, from);
    const auto cut = line.begin() + static_cast<std::ptrdiff_t>(end);
    split_.bends[{from, middle}] = {line.begin() + 1, cut};
    split_.bends[{middle, to}] = {cut, line.end() - 1};
    return middle;
  }

  std::uint32_t add_middle(const Tiling::Side& side, std::uint32_t to) {
    std::vector<Point> bends = whole_.bends_between(side.corner, to);
    if (!bends.empty()) return add_bent_middle(side.corner, to, std::move(bends));
    const Point middle = halfway(whole_.corners[side.corner], whole_.corners[to]);
    return add_corner(
        side.radius == 0 ? middle : hub() + direction_of(middle - hub()) * side.radius,
        side.corner);
  }

  Halves halves_of(const Tiling::Side& side, std::uint32_t to) {
    const std::uint32_t from = side.corner;
    if (side.edge == kNoEdgeId) return {from, add_middle(side, to), to};
    Halves& twin = first_seen_[side.edge];
    if (twin.from == kNoEdgeId)
      return twin = {from, add_middle(side, to), to, {2 * side.edge, 2 * side.edge + 1}};
    const bool is_in_sight = twin.from == to && twin.to == from;
    const std::uint32_t middle = is_in_sight ? twin.middle : add_middle(side, to);
    split_.posts[middle] = twin.middle;
    // The two sides of an edge run against each other, except across a twisted seam.
    const bool is_twisted = whole_.posts[from] != whole_.posts[twin.to];
    return {from, middle, to, is_twisted ? twin.edges : std::array{twin.edges[1], twin.edges[0]}};
  }

  void add_side(std::uint32_t corner, std::uint32_t edge, float radius, bool is_narrow) {
    split_.sides.push_back({corner, edge, radius});
    if (!whole_.narrow_sides.empty()) split_.narrow_sides.push_back(is_narrow);
    if (edge == kNoEdgeId) return;
    Tiling::Edge& cells = split_.edges[edge];
    (cells.a == kNoEdgeId ? cells.a : cells.b) = split_.cell_count();
  }

  void split_cell(CellId cell) {
    const auto sides = whole_.sides_of(cell);
    const auto count = static_cast<std::uint32_t>(sides.size());
    halves_.clear();
    for (std::uint32_t side = 0; side < count; ++side)
      halves_.push_back(halves_of(sides[side], sides[(side + 1) % count].corner));
    const std::uint32_t center = add_corner(whole_.centers[cell], sides.front().corner);
    // In a ring, the spokes that run along it are arcs too.
    const bool is_in_ring = sides.front().radius != 0;
    const auto spoke_radius = [&](std::uint32_t side) {
      const bool is_arc = is_in_ring && sides[side].radius == 0;
      return is_arc ? static_cast<float>(length_of(whole_.centers[cell] - hub())) : 0.0F;
    };
    const std::uint32_t spokes = first_spoke_ + whole_.first_side[cell];
    for (std::uint32_t side = 0; side < count; ++side) {
      const std::uint32_t before = (side + count - 1) % count;
      const Halves& ahead = halves_[side];
      const Halves& behind = halves_[before];
      add_side(ahead.from, ahead.edges[0], sides[side].radius, whole_.is_narrow(cell, side));
      add_side(ahead.middle, spokes + side, spoke_radius(side), false);
      add_side(center, spokes + before, spoke_radius(before), false);
      add_side(behind.middle, behind.edges[1], sides[before].radius,
               whole_.is_narrow(cell, before));
      Point sum;
      for (const std::uint32_t corner : {ahead.from, ahead.middle, center, behind.middle})
        sum = sum + split_.corners[corner];
      split_.centers.push_back(sum * 0.25);
      split_.first_side.push_back(static_cast<std::uint32_t>(split_.sides.size()));
    }
  }

  const Tiling& whole_;
  std::uint32_t first_spoke_;
  /// By old edge.
  std::vector<Halves> first_seen_;
  std::vector<Halves> halves_;
  Tiling split_;
};

}  // namespace

Tiling split_tiling(const Tiling& whole) {
  limits::check_cells(whole.sides.size(), limits::kVectorCells, "a labyrinth on this grid");
  return Splitter(whole).split();
}

}  // namespace mizmaze
