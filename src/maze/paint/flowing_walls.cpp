// Walls and the middle lines of the corridors are straightened in turn, and the corridors push the
// walls back to their own half width. A point may move only as long as no triangle of a cell's
// center and one of its sides flips over, so walls never come to cross.

#include "maze/paint/flowing_walls.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <optional>
#include <span>
#include <utility>

#include "grid/topology.hpp"
#include "grid/vectors.hpp"

namespace mizmaze {
namespace {

/// As a share of the pitch.
constexpr double kLeastOpening = 0.6;

/// Slides a point along a passage's opening, until it is well clear of both its posts.
Point kept_between(Point from, Point to, Point point) {
  constexpr double kClear = 0.3;
  const Point opening = to - from;
  const double share = dot_product(point - from, opening) / dot_product(opening, opening);
  return point + opening * (std::clamp(share, kClear, 1 - kClear) - share);
}

class WallRelaxer {
 public:
  WallRelaxer(const Maze& maze, const Tiling& tiling)
      : maze_(maze),
        tiling_(tiling),
        // A picture's walls are to follow its contours, while others look best when they wind.
        straightening_(tiling.shading.pen > 0 ? 0.5 : 0.22),
        places_(tiling.corners),
        centers_(tiling.centers),
        beyond_(tiling.sides.size(), kNoEdgeId),
        first_wedge_(tiling.corners.size() + 1) {
    find_wedges();
    find_pitches();
  }

  FlowingWalls relax() && {
    // A labyrinth's cells are shorter than they are wide, so a bend takes more of them.
    const int rounds = maze_.grid().layout().splits > 0 ? 10 : 6;
    for (int round = 0; round < rounds; ++round) {
      for (CellId cell = 0; cell < tiling_.cell_count(); ++cell) move_center(cell);
      for (std::uint32_t corner = 0; corner < places_.size(); ++corner) move_corner(corner);
    }
    FlowingWalls flow;
    for (std::uint32_t corner = 0; corner < places_.size(); ++corner)
      flow.corners.push_back(finish(corner));
    flow.gates.resize(beyond_.size());
    for_each_side([&](CellId cell, std::uint32_t side, std::uint32_t next) {
      const Point from = flow.corners[corner_of(side)].knot;
      const Point to = flow.corners[corner_of(next)].knot;
      flow.gates[side] =
          beyond_[side] == kNoEdgeId
              ? halfway(from, to)
              : kept_between(from, to, halfway(centers_[cell], centers_[beyond_[side]]));
    });
    flow.centers = std::move(centers_);
    flow.beyond = std::move(beyond_);
    return flow;
  }

 private:
  /// A cell's angle at a corner, between the corners before and after that one.
  struct Wedge {
    CellId cell;
    std::uint32_t before;
    std::uint32_t after;
    /// Of the side that leads to `after`.
    bool is_wall;
  };

  std::uint32_t corner_of(std::uint32_t side) const { return tiling_.sides[side].corner; }
  std::span<const Wedge> wedges_at(std::uint32_t corner) const {
    return std::span(wedges_).subspan(first_wedge_[corner],
                                      first_wedge_[corner + 1] - first_wedge_[corner]);
  }
  std::span<const CellId> ways_from(CellId cell) const {
    return std::span(beyond_).subspan(tiling_.first_side[cell], tiling_.sides_of(cell).size());
  }

  /// Calls `visit(cell, side, next side)`, with the sides' places in the whole table.
  template <typename Visit>
  void for_each_side(const Visit& visit) const {
    for (CellId cell = 0; cell < tiling_.cell_count(); ++cell) {
      const std::uint32_t first = tiling_.first_side[cell];
      const std::uint32_t end = maze_.grid().has(cell) ? tiling_.first_side[cell + 1] : first;
      for (std::uint32_t side = first; side < end; ++side)
        visit(cell, side, side + 1 == end ? first : side + 1);
    }
  }

  void find_wedges() {
    for_each_side(
        [&](CellId, std::uint32_t side, std::uint32_t) { ++first_wedge_[corner_of(side)]; });
    std::partial_sum(first_wedge_.begin(), first_wedge_.end(), first_wedge_.begin());
    wedges_.resize(first_wedge_.back());
    for_each_side([&](CellId cell, std::uint32_t side, std::uint32_t next) {
      const std::uint32_t before =
          (side == tiling_.first_side[cell] ? tiling_.first_side[cell + 1] : side) - 1;
      const std::uint32_t edge = tiling_.sides[side].edge;
      const bool is_open = edge != kNoEdgeId && maze_.is_open(edge);
      wedges_[--first_wedge_[corner_of(side)]] = {cell, corner_of(before), corner_of(next),
                                                  !is_open};
    });
    // A passage across a seam leads out of the picture.
    for_each_side([&](CellId, std::uint32_t side, std::uint32_t next) {
      for (const Wedge& twin : wedges_at(corner_of(next))) {
        if (twin.after == corner_of(side) && !twin.is_wall) beyond_[side] = twin.cell;
      }
    });
  }

  /// A corridor's width is its area over its length, which are both summed along it for a while.
  void find_pitches() {
    constexpr int kRounds = 3;
    std::vector<Point> sums(tiling_.cell_count());
    for_each_side([&](CellId cell, std::uint32_t side, std::uint32_t next) {
      const Point center = centers_[cell];
      sums[cell].x +=
          cross_product(places_[corner_of(side)] - center, places_[corner_of(next)] - center) / 2;
      if (beyond_[side] != kNoEdgeId)
        sums[cell].y += length_of(centers_[beyond_[side]] - center) / 2;
    });
    for (Point& sum : sums) sum.y = std::max(sum.y, 0.75 * std::sqrt(sum.x));
    for (int round = 0; round < kRounds; ++round) {
      const std::vector<Point> before = sums;
      for_each_side([&](CellId cell, std::uint32_t side, std::uint32_t) {
        if (beyond_[side] != kNoEdgeId) sums[cell] = sums[cell] + before[beyond_[side]];
      });
    }
    for (const Point sum : sums) pitches_.push_back(sum.y > 0 ? sum.x / sum.y : 1);
  }

  /// Whether cells lie all round the corner.
  bool is_free(std::uint32_t corner) const {
    const auto wedges = wedges_at(corner);
    return !wedges.empty() && std::ranges::all_of(wedges, [&](const Wedge& wedge) {
      return std::ranges::count(wedges, wedge.after, &Wedge::before) > 0;
    });
  }

  /// The two walls at a corner that are most nearly one straight line.
  std::array<std::uint32_t, 2> straightest_pair(std::uint32_t corner) const {
    std::array<std::uint32_t, 2> pair{kNoEdgeId, kNoEdgeId};
    double least_cosine = 1;
    const auto way_of = [&](const Wedge& wedge) {
      return direction_of(places_[wedge.after] - places_[corner]);
    };
    const auto wedges = wedges_at(corner);
    for (auto first = wedges.begin(); first != wedges.end(); ++first) {
      for (auto second = first + 1; first->is_wall && second != wedges.end(); ++second) {
        const double cosine = second->is_wall ? dot_product(way_of(*first), way_of(*second)) : 1;
        if (cosine >= least_cosine) continue;
        least_cosine = cosine;
        pair = {first->after, second->after};
      }
    }
    return pair;
  }

  /// From the nearest point of the middle lines of the corridors in a cell.
  Point away_from_corridor(CellId cell, Point place) const {
    Point least = place - centers_[cell];
    for (const CellId next : ways_from(cell)) {
      if (next == kNoEdgeId) continue;
      const Point away =
          place - nearest_between(centers_[cell], halfway(centers_[cell], centers_[next]), place);
      if (dot_product(away, away) < dot_product(least, least)) least = away;
    }
    return least;
  }

  /// From the nearest side of the outline that faces a corner across a corridor, if any does. The
  /// outline cannot give way, and its corners may be far apart.
  std::optional<Point> away_from_outline(std::uint32_t corner, Point place) const {
    const auto wedges = wedges_at(corner);
    const auto is_joined = [&](std::uint32_t other) {
      return std::ranges::any_of(
          wedges, [&](const Wedge& wedge) { return wedge.is_wall && wedge.after == other; });
    };
    std::optional<Point> least;
    for (const Wedge& wedge : wedges) {
      const auto sides = tiling_.sides_of(wedge.cell);
      for (std::size_t side = 0; side < sides.size(); ++side) {
        if (sides[side].edge != kNoEdgeId) continue;
        const std::uint32_t from = sides[side].corner;
        const std::uint32_t to = sides[(side + 1) % sides.size()].corner;
        const Point away = place - nearest_between(places_[from], places_[to], place);
        if (!is_joined(from) && !is_joined(to) && (!least || length_of(away) < length_of(*least)))
          least = away;
      }
    }
    return least;
  }

  /// Moves a point toward its goal, unless that makes its flattest triangle too flat.
  template <typename Flattest>
  static void move_if_safe(Point& point, Point goal, double pitch, const Flattest& flattest) {
    constexpr double kLeastArea = 0.05;
    for (const Point tried : {goal, halfway(point, goal)}) {
      const double area = flattest(tried);
      if (area < kLeastArea * pitch * pitch && area < flattest(point)) continue;
      point = tried;
      return;
    }
  }

  void move_center(CellId cell) {
    constexpr double kStraightening = 0.4;
    if (!maze_.grid().has(cell)) return;
    const auto sides = tiling_.sides_of(cell);
    const auto for_each_triangle = [&](const auto& visit) {
      Point before = places_[sides.back().corner];
      for (const Tiling::Side& side : sides)
        visit(std::exchange(before, places_[side.corner]), places_[side.corner]);
    };
    Mass cell_mass;
    for_each_triangle([&](Point a, Point b) { cell_mass.add_triangle(centers_[cell], a, b); });
    if (cell_mass.weight <= 0) return;
    Mass neighbors;
    for (const CellId next : ways_from(cell)) {
      if (next != kNoEdgeId) neighbors.add(centers_[next], 1);
    }
    Point goal = cell_mass.center();
    if (neighbors.weight == 2) goal = goal + (neighbors.center() - goal) * kStraightening;
    // A line that is pulled tight would touch the end of the wall that it turns round.
    constexpr double kLeastClearance = 0.36;
    for (const Tiling::Side& side : sides) {
      const Point away = goal - places_[side.corner];
      goal = goal +
             direction_of(away) * std::max(0.0, kLeastClearance * pitches_[cell] - length_of(away));
    }
    move_if_safe(centers_[cell], goal, pitches_[cell], [&](Point center) {
      double least = std::numeric_limits<double>::max();
      for_each_triangle([&](Point a, Point b) {
        least = std::min(least, cross_product(a - center, b - center));
      });
      return least;
    });
  }

  /// The end of a wall in a labyrinth may have only three cells to turn round it. It gives way
  /// along the wall, since a corridor that is so near cannot tell it which way that is.
  Point drawn_back_if_tip(std::uint32_t corner) const {
    constexpr double kClearance = 0.4;
    const auto wedges = wedges_at(corner);
    const Point tip = places_[corner];
    if (std::ranges::count(wedges, true, &Wedge::is_wall) != 1) return tip;
    double lack = 0;
    for (const Wedge& wedge : wedges)
      lack = std::max(
          lack, kClearance * pitches_[wedge.cell] - length_of(away_from_corridor(wedge.cell, tip)));
    const Point back = places_[std::ranges::find(wedges, true, &Wedge::is_wall)->after] - tip;
    return tip + direction_of(back) * std::min(lack, length_of(back) / 2);
  }

  void move_corner(std::uint32_t corner) {
    constexpr double kPush = 0.7;
    constexpr double kFarthest = 0.55;
    if (!is_free(corner)) return;
    const auto wedges = wedges_at(corner);
    Point goal = places_[corner];
    if (maze_.grid().layout().splits > 0) goal = drawn_back_if_tip(corner);
    if (const auto [first, second] = straightest_pair(corner); first != kNoEdgeId)
      goal = goal + (halfway(places_[first], places_[second]) - goal) * straightening_;
    for (const Wedge& wedge : wedges) {
      const Point away = away_from_corridor(wedge.cell, goal);
      const double lack = pitches_[wedge.cell] / 2 - length_of(away);
      if (lack > 0) goal = goal + direction_of(away) * (kPush * lack);
      if (wedge.is_wall) continue;
      // Where a corridor turns round a wall's end, its middle line alone would not push that back.
      const Point opening = goal - places_[wedge.after];
      goal = goal +
             direction_of(opening) *
                 (kPush * std::max(0.0, kLeastOpening * pitches_[wedge.cell] - length_of(opening)));
    }
    if (const std::optional<Point> away = away_from_outline(corner, goal))
      goal = goal +
             direction_of(*away) *
                 std::max(0.0, kLeastOpening * pitches_[wedges.front().cell] - length_of(*away));
    // Where cells are crowded, a corner could else be squeezed far out of its place.
    const Point drift = goal - tiling_.corners[corner];
    goal =
        tiling_.corners[corner] +
        direction_of(drift) * std::min(length_of(drift), kFarthest * pitches_[wedges.front().cell]);
    move_if_safe(places_[corner], goal, pitches_[wedges.front().cell], [&](Point place) {
      double least = std::numeric_limits<double>::max();
      for (const Wedge& wedge : wedges) {
        const Point center = centers_[wedge.cell];
        least = std::min({least, cross_product(places_[wedge.before] - center, place - center),
                          cross_product(place - center, places_[wedge.after] - center)});
      }
      return least;
    });
  }

  /// The bend is cut less where the curve would else pass the far end of a short side inside it.
  void round_off(std::uint32_t corner, FlowingWalls::Corner& result) const {
    const auto [first, second] = result.through;
    const Point inward = halfway(places_[first], places_[second]) - result.control;
    double handle = result.handle;
    for (const Wedge& wedge : wedges_at(corner)) {
      const double depth = dot_product(places_[wedge.after] - result.control, inward);
      if (wedge.after != first && wedge.after != second && depth > 0)
        handle = std::min(handle, 0.4 * depth / dot_product(inward, inward));
    }
    result.handle = static_cast<float>(handle);
    result.knot = result.control + inward * result.handle;
  }

  FlowingWalls::Corner finish(std::uint32_t corner) const {
    FlowingWalls::Corner result{.control = places_[corner], .knot = places_[corner]};
    if (is_free(corner)) result.through = straightest_pair(corner);
    if (result.through[0] != kNoEdgeId) round_off(corner, result);
    double clearance = std::numeric_limits<float>::max();
    double pitch = 0;
    for (const Wedge& wedge : wedges_at(corner)) {
      clearance = std::min(clearance, length_of(away_from_corridor(wedge.cell, result.knot)));
      pitch += pitches_[wedge.cell] / static_cast<double>(wedges_at(corner).size());
    }
    result.clearance = static_cast<float>(clearance);
    result.pitch = static_cast<float>(pitch);
    return result;
  }

  const Maze& maze_;
  const Tiling& tiling_;
  double straightening_;
  std::vector<Point> places_;
  std::vector<Point> centers_;
  /// By side: the cell that a passage leads to, or `kNoEdgeId`.
  std::vector<CellId> beyond_;
  std::vector<std::uint32_t> first_wedge_;
  std::vector<Wedge> wedges_;
  std::vector<double> pitches_;
};

}  // namespace

FlowingWalls make_walls_flow(const Maze& maze, const Tiling& tiling) {
  return WallRelaxer(maze, tiling).relax();
}

}  // namespace mizmaze
