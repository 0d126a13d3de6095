// Jobard and Lefer's evenly spaced streamlines: a row runs until it comes too near another, and
// each new one starts one spacing beside an old one.

#include "maze/pictures/site_rows.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/random.hpp"
#include "base/work.hpp"
#include "grid/tiling.hpp"

namespace mizmaze {
namespace {

// As shares of the spacing.
constexpr double kRoomToStart = 0.9;
constexpr double kRoomToGoOn = 0.7;

/// The points that rows have passed, in lists by squares of the grid.
class RowTrail {
 public:
  explicit RowTrail(Size size)
      : newest_(static_cast<int>(size.width), static_cast<int>(size.height), kNoEdgeId) {}

  void add(Point place) {
    const auto index = static_cast<std::uint32_t>(points_.size());
    points_.push_back({place, std::exchange(newest_[pixel_under(place)], index)});
  }

  bool is_clear(Point place, double radius) const {
    const Pixel first = pixel_under(place - Point{radius, radius});
    const Pixel last = pixel_under(place + Point{radius, radius});
    const PixelBox near = PixelBox{first.x, first.y, last.x + 1, last.y + 1}.overlap(newest_.box());
    for (int y = near.top; y < near.bottom; ++y) {
      for (int x = near.left; x < near.right; ++x) {
        for (std::uint32_t i = newest_[{x, y}]; i != kNoEdgeId; i = points_[i].older) {
          const Point away = points_[i].place - place;
          if (dot_product(away, away) < radius * radius) return false;
        }
      }
    }
    return true;
  }

 private:
  struct Entry {
    Point place;
    std::uint32_t older;
  };

  PixelPlane<std::uint32_t> newest_;
  std::vector<Entry> points_;
};

class RowLayer {
 public:
  RowLayer(const PictureGuide& guide, const Context& context)
      : guide_(guide),
        trail_(guide.size()),
        pace_(context, "following the picture", guide.size().area()) {}

  /// A row on either side, so that the wall between them lies on the edge.
  void line_edges() {
    constexpr double kEdge = 0.11;
    constexpr double kFadedEdge = 0.04;
    for (const PictureGuide::Edge& edge : guide_.edges(kEdge)) {
      const Point aside =
          turned_clockwise(guide_.grain(edge.place)) * (guide_.spacing(edge.place) / 2);
      if (!has_room(edge.place, kRoomToStart)) continue;
      const bool has_both =
          has_room(edge.place + aside, kRoomToStart) && has_room(edge.place - aside, kRoomToStart);
      if (!has_both) continue;
      lay_row(edge.place + aside, kFadedEdge);
      if (has_room(edge.place - aside, kRoomToGoOn)) lay_row(edge.place - aside, kFadedEdge);
    }
  }

  /// Lays rows beside those that are there, and beside the new ones, as long as any fit.
  void spread() {
    for (; spread_ < sites_.size(); ++spread_) {
      pace_.tick();
      const Point site = sites_[spread_];
      const Point along = guide_.grain(site);
      for (const Point way :
           {along, along * -1, turned_clockwise(along), turned_clockwise(along) * -1}) {
        const Point start = site + way * guide_.spacing(site + way * (guide_.spacing(site) / 2));
        if (has_room(start, kRoomToStart)) lay_row(start, 0);
      }
    }
  }

  void fill_gap(Point place, double room) {
    if (!has_room(place, room)) return;
    lay_row(place, 0);
    spread();
  }

  std::vector<Point> sites() && { return std::move(sites_); }

 private:
  bool has_room(Point place, double share) const {
    constexpr double kRoomToFrame = 0.25;
    const double spacing = guide_.spacing(place);
    const Point margin = Point{kRoomToFrame, kRoomToFrame} * spacing;
    return guide_.has(place - margin) && guide_.has(place + margin) &&
           trail_.is_clear(place, share * spacing);
  }

  Point grain_toward(Point place, Point heading) const {
    const Point grain = guide_.grain(place);
    return dot_product(grain, heading) < 0 ? grain * -1 : grain;
  }

  void add_site(Point place) {
    sites_.push_back(place);
    trail_.add(place);
  }

  /// Both ways from the start, while the picture's edge is at least this strong.
  void lay_row(Point start, double least_strength) {
    constexpr double kCosineOfSharpestBend = 0.6;
    add_site(start);
    for (const double sign : {1.0, -1.0}) {
      Point heading = guide_.grain(start) * sign;
      for (Point place = start;;) {
        const double step = guide_.spacing(place + heading * (guide_.spacing(place) / 2));
        const Point next = place + grain_toward(place + heading * (step / 2), heading) * step;
        const Point onward = grain_toward(next, heading);
        if (!has_room(next, kRoomToGoOn) || dot_product(onward, heading) < kCosineOfSharpestBend ||
            guide_.edge_strength(next) < least_strength)
          break;
        trail_.add(halfway(place, next));
        add_site(next);
        place = next;
        heading = onward;
      }
    }
  }

  const PictureGuide& guide_;
  RowTrail trail_;
  Pace pace_;
  std::vector<Point> sites_;
  /// The sites before this one have had rows laid beside them.
  std::size_t spread_ = 0;
};

}  // namespace

std::vector<Point> sites_in_rows(const PictureGuide& guide, Seed seed, const Context& context) {
  constexpr double kRoomOfAGap = 0.78;
  constexpr std::uint32_t kSteps = 1024;
  const auto [width, height] = guide.size();
  Random random(derive_seed(seed, Purpose::PictureRows));
  RowLayer rows(guide, context);
  rows.line_edges();
  rows.spread();
  // Each quarter of a unit is tried once.
  for (std::uint32_t y = 0; y < 2 * height; ++y) {
    for (std::uint32_t x = 0; x < 2 * width; ++x) {
      const Point within{random.below(kSteps) + 0.5, random.below(kSteps) + 0.5};
      rows.fill_gap((Point{1.0 * x, 1.0 * y} + within * (1.0 / kSteps)) * 0.5, kRoomOfAGap);
    }
  }
  std::vector<Point> sites = std::move(rows).sites();
  if (sites.empty()) sites.push_back({width / 2.0, height / 2.0});
  return sites;
}

}  // namespace mizmaze
