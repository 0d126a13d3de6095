#include "maze/paper/print_plan.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "grid/shapes.hpp"
#include "grid/topology.hpp"
#include "grid/vectors.hpp"

namespace mizmaze {
namespace {

/// For each corner of the outline, its two neighbors there.
struct OutlineLink {
  std::uint32_t before = kNoEdgeId;
  std::uint32_t after = kNoEdgeId;
  /// Where the outline touches itself, the corner must stay.
  bool is_pinched = false;
};

using OutlineLinks = std::map<std::uint32_t, OutlineLink>;

OutlineLinks outline_links(const Grid& grid, const Tiling& tiling) {
  OutlineLinks links;
  for (CellId cell = 0; cell < tiling.cell_count(); ++cell) {
    const auto sides = tiling.sides_of(cell);
    for (unsigned side = 0; grid.has(cell) && side < sides.size(); ++side) {
      if (edge_on_side(grid, cell, side)) continue;
      const std::uint32_t from = sides[side].corner;
      const std::uint32_t to = sides[(side + 1) % sides.size()].corner;
      links[from].is_pinched |= links[from].after != kNoEdgeId;
      links[from].after = to;
      links[to].before = from;
    }
  }
  return links;
}

/// Taubin's smoothing: a step toward the neighbors and one back, so that the shape does not shrink.
void even_out(std::vector<Point>& corners, const OutlineLinks& links) {
  constexpr int kRounds = 14;
  constexpr double kFarthestMove = 0.45;
  const std::vector<Point> first = corners;
  for (int round = 0; round < 2 * kRounds; ++round) {
    const double pull = round % 2 == 0 ? 0.6 : -0.55;
    const std::vector<Point> last = corners;
    for (const auto& [corner, link] : links) {
      if (link.is_pinched) continue;
      const Point toward = halfway(last[link.before], last[link.after]) - last[corner];
      const Point move = last[corner] + toward * pull - first[corner];
      corners[corner] =
          first[corner] + direction_of(move) * std::min(length_of(move), kFarthestMove);
    }
  }
}

/// Bends each side of the outline along the Catmull-Rom spline through its corners.
void bend_outline(Tiling& tiling, const OutlineLinks& links) {
  constexpr int kPieces = 4;
  const std::vector<Point>& at = tiling.corners;
  for (const auto& [from, link] : links) {
    const std::uint32_t to = link.after;
    if (link.is_pinched || links.at(to).is_pinched) continue;
    const std::array curve{at[from], at[from] + (at[to] - at[link.before]) * (1.0 / 6),
                           at[to] - (at[links.at(to).after] - at[from]) * (1.0 / 6), at[to]};
    for (int piece = 1; piece < kPieces; ++piece)
      tiling.bends[{from, to}].push_back(on_curve(curve, static_cast<double>(piece) / kPieces));
  }
}

/// The nearest point of a silhouette: on which of its rings, and after which of that ring's
/// corners.
struct Foothold {
  Point place;
  std::size_t ring = 0;
  std::size_t corner = 0;
};

Foothold foothold_on(const Silhouette& silhouette, Point point) {
  Foothold nearest{silhouette.front().front()};
  for (std::size_t ring = 0; ring < silhouette.size(); ++ring) {
    const std::vector<Point>& corners = silhouette[ring];
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Point place = nearest_between(corners[i], corners[(i + 1) % corners.size()], point);
      if (length_of(place - point) < length_of(nearest.place - point)) nearest = {place, ring, i};
    }
  }
  return nearest;
}

/// The ring's corners between two footholds, the shorter way round.
std::vector<Point> corners_between(const std::vector<Point>& ring, std::size_t from,
                                   std::size_t to) {
  const std::size_t ahead = (to + ring.size() - from) % ring.size();
  const bool is_forward = 2 * ahead <= ring.size();
  std::vector<Point> corners;
  for (std::size_t i = 1; i <= (is_forward ? ahead : ring.size() - ahead); ++i)
    corners.push_back(ring[((is_forward ? from : to) + i) % ring.size()]);
  if (!is_forward) std::ranges::reverse(corners);
  return corners;
}

/// A notch, as a heart has, must not reach so far into its cell that it seems to shut the way.
std::vector<Point> blunted(std::vector<Point> bends, Point from, Point to) {
  constexpr double kDeepestNotch = 0.55;
  const Point inward = turned_clockwise(direction_of(to - from));
  const auto depth_of = [&](Point bend) { return dot_product(bend - from, inward); };
  double deepest = kDeepestNotch;
  for (const Point bend : bends) deepest = std::max(deepest, depth_of(bend));
  for (Point& bend : bends) bend = bend - inward * (depth_of(bend) * (1 - kDeepestNotch / deepest));
  return bends;
}

/// Lays the outline on the true shape, so that its edges are straight and its tips sharp.
void snap_outline(Tiling& tiling, const OutlineLinks& links, const Silhouette& silhouette) {
  constexpr double kFarthestSnap = 0.75;
  std::map<std::uint32_t, Foothold> footholds;
  for (const auto& [corner, link] : links) {
    const Foothold foothold = foothold_on(silhouette, tiling.corners[corner]);
    if (link.is_pinched || length_of(foothold.place - tiling.corners[corner]) > kFarthestSnap)
      continue;
    footholds[corner] = foothold;
    tiling.corners[corner] = foothold.place;
  }
  for (const auto& [corner, from] : footholds) {
    const auto to = footholds.find(links.at(corner).after);
    if (to != footholds.end() && to->second.ring == from.ring)
      tiling.bends[{corner, to->first}] =
          blunted(corners_between(silhouette[from.ring], from.corner, to->second.corner),
                  from.place, to->second.place);
  }
}

/// The inner corners follow the outline's move, less and less inward. Otherwise the corridor along
/// the edge alone would pay for it, with up to half of its width.
void draw_inside_along(Tiling& moved, const Tiling& before, const OutlineLinks& links) {
  constexpr int kRounds = 16;
  std::vector<bool> is_fixed(moved.corners.size());
  for (const auto& link : links) is_fixed[link.first] = true;
  for (int round = 0; round < kRounds; ++round) {
    std::vector<Mass> moves(moved.corners.size());
    for (CellId cell = 0; cell < moved.cell_count(); ++cell) {
      Mass mean;
      for (const Tiling::Side& side : moved.sides_of(cell))
        mean.add(moved.corners[side.corner] - before.corners[side.corner], 1);
      for (const Tiling::Side& side : moved.sides_of(cell))
        moves[side.corner].add(mean.center(), 1);
    }
    for (std::size_t corner = 0; corner < moves.size(); ++corner) {
      if (!is_fixed[corner] && moves[corner].weight > 0)
        moved.corners[corner] = before.corners[corner] + moves[corner].center();
    }
  }
}

void center_cells(Tiling& tiling) {
  for (CellId cell = 0; cell < tiling.cell_count(); ++cell) {
    Mass corners;
    for (const Tiling::Side& side : tiling.sides_of(cell))
      corners.add(tiling.corners[side.corner], 1);
    tiling.centers[cell] = corners.center();
  }
}

}  // namespace

FloorPlan plan_with_smooth_outline(const Grid& grid, Shape shape) {
  const auto stepped = tiling_of(grid);
  auto tiling = std::make_shared<Tiling>(*stepped);
  const OutlineLinks links = outline_links(grid, *tiling);
  even_out(tiling->corners, links);
  if (grid.is_lattice()) {
    snap_outline(*tiling, links, silhouette_of(shape, tiling->extent));
  } else {
    bend_outline(*tiling, links);
  }
  draw_inside_along(*tiling, *stepped, links);
  center_cells(*tiling);
  return {std::move(tiling), /*has_rings=*/false};
}

FloorPlan plan_with_wide_hub(const Grid& grid, double rings) {
  auto tiling = std::make_shared<Tiling>(*tiling_of(grid));
  const Point hub = tiling->floor_extent * 0.5;
  const auto push = [&](Point& point) { point = point + direction_of(point - hub) * rings; };
  std::ranges::for_each(tiling->corners, push);
  std::for_each(tiling->centers.begin() + 1, tiling->centers.end(), push);
  return {std::move(tiling), /*has_rings=*/true};
}

}  // namespace mizmaze
