#include "formats/fabrication/ornament.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/errors.hpp"
#include "grid/vectors.hpp"

namespace mizmaze {
namespace {

/// As a share of the neck. Far finer than any cut, and it spares Clipper most corners.
constexpr double kOrnamentTolerance = 0.01;

/// A disk of the neck's width must reach everywhere. It is a hair wider, for that tolerance.
constexpr double kDiskRadius = 0.52;

double extent_covered(const Area& area) {
  double sum = 0;
  for (const Polyline& ring : area.rings()) sum += signed_area(ring);
  return sum;
}

Area disk_at(Point center, double diameter) {
  return Area::along({{center, center + Point{1e-4, 0}}}, diameter);
}

/// The shortest lines from a piece to any of these corners, which are sorted by x. Those that are
/// equally short all count, so what was symmetric stays so.
Polylines shortest_links(const Polyline& piece, const Polyline& corners, double& length) {
  constexpr double kEqual = 0.02;
  Polylines links;
  length = std::numeric_limits<double>::max();
  for (const Point from : piece) {
    const auto first = std::ranges::lower_bound(corners, from.x - length - kEqual, {}, &Point::x);
    for (const Point to : std::ranges::subrange(first, corners.end())) {
      if (to.x > from.x + length + kEqual) break;
      const double apart = length_of(to - from);
      if (apart > length + kEqual) continue;
      if (apart < length - kEqual) links.clear();
      length = std::min(length, apart);
      links.push_back({from, to});
    }
  }
  return links;
}

/// Bars from the loose pieces to the largest: those that are nearest to it, or nearly so.
Area with_nearest_pieces_tied(const Area& area, const Area& cores, double neck) {
  const std::vector<Piece>& pieces = cores.pieces();
  const auto largest = std::ranges::max_element(
      pieces, {}, [](const Piece& piece) { return signed_area(piece.front()); });
  Polyline corners;
  for (const Polyline& ring : *largest) corners.insert(corners.end(), ring.begin(), ring.end());
  std::ranges::sort(corners, {}, [](Point corner) { return std::pair(corner.x, corner.y); });
  std::vector<std::pair<double, Polylines>> candidates;
  for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
    if (piece == largest) continue;
    double length = 0;
    Polylines links = shortest_links(piece->front(), corners, length);
    candidates.emplace_back(length, std::move(links));
  }
  const double shortest = std::ranges::min_element(candidates, {}, [](const auto& candidate) {
                            return candidate.first;
                          })->first;
  Polylines bars;
  for (const auto& [length, links] : candidates) {
    if (length <= 1.3 * shortest + 2 * neck) bars.insert(bars.end(), links.begin(), links.end());
  }
  return area | Area::along(bars, 1.15 * neck);
}

/// A long branch that is narrower than the neck is widened to that. Short fuzz is left to be lost.
Area with_branches_thickened(const Area& area, double neck) {
  constexpr double kLeastLength = 2.2;
  const Area spines = area.shrunk(neck / 6) - area.shrunk(neck / 2).grown(0.4 * neck);
  std::vector<Piece> branches = spines.pieces();
  std::erase_if(branches, [&](const Piece& piece) {
    const Polyline& ring = piece.front();
    const auto farthest_from = [&](Point point) {
      return std::ranges::max(ring, {}, [&](Point other) { return length_of(other - point); });
    };
    const Point end = farthest_from(ring.front());
    return length_of(farthest_from(end) - end) < kLeastLength * neck;
  });
  return area | Area::of(std::move(branches)).grown(0.5 * neck);
}

/// What the disk can reach. A flake that is mostly fuzz would be lost, so it is fattened until most
/// of it stays.
Area sturdy_likeness(const Area& ice, double neck) {
  constexpr double kLeastKept = 0.8;
  for (const double fat : {0.0, 0.06, 0.12, 0.2, 0.35}) {
    const Area cores =
        with_branches_thickened(ice.grown(fat * neck), neck).shrunk(kDiskRadius * neck);
    Area sturdy = cores.grown(1.02 * kDiskRadius * neck);
    if (extent_covered(ice & sturdy) >= kLeastKept * extent_covered(ice)) return sturdy;
  }
  return ice.grown(1.02 * kDiskRadius * neck);
}

/// Closes the slits that a laser would burn into one, and the holes that no disk of the neck's
/// width fits into.
Area without_small_holes(const Area& area, double neck) {
  constexpr double kSlit = 0.36;
  std::vector<Piece> pieces = area.grown(kSlit / 2 * neck).shrunk(kSlit / 2 * neck).pieces();
  for (Piece& piece : pieces) {
    const auto is_small = [&](const Polyline& hole) {
      return Area::covered_by({hole}).shrunk(0.53 * neck).pieces().empty();
    };
    piece.erase(std::remove_if(piece.begin() + 1, piece.end(), is_small), piece.end());
  }
  return Area::of(std::move(pieces)).simplified(kOrnamentTolerance * neck);
}

/// Above the highest tip; of several, that which is nearest to the middle.
Point place_for_eye(const Area& area, double hole) {
  const Polylines rings = area.rings();
  const Box bounds = bounds_of(rings);
  Point tip = bounds.center();
  const auto rank = [&](Point point) {
    return point.y + 2 * std::abs(point.x - bounds.center().x);
  };
  for (const Polyline& ring : rings)
    tip = std::min(tip, std::ranges::min(ring, {}, rank),
                   [&](Point a, Point b) { return rank(a) < rank(b); });
  return {bounds.center().x, tip.y - hole / 2};
}

}  // namespace

Area as_ornament(Area area, const PhysicalOptions& physical) {
  constexpr int kMostRounds = 40;
  constexpr double kLeastRim = 1.5;
  const double neck = physical.neck;
  const Point size = bounds_of(area.rings()).size;
  if (std::max(neck, physical.hanger / 2) * 6 > std::max(size.x, size.y)) {
    throw bad_input(
        "the flake is only {:.2g} mm across, which is too little for --neck {:.2g}mm and --hanger "
        "{:.2g}mm\n"
        "use a larger --width, or make those smaller",
        std::max(size.x, size.y), neck, physical.hanger);
  }
  if (neck > 0) area = sturdy_likeness(area.simplified(kOrnamentTolerance * neck), neck);
  const double hole = std::max(physical.hanger, 1.1 * neck);
  const Point eye = place_for_eye(area, hole);
  if (physical.hanger > 0) area = area | disk_at(eye, hole + 2 * std::max(kLeastRim, 1.2 * neck));
  const auto pierced = [&](const Area& whole) {
    return physical.hanger > 0 ? whole - disk_at(eye, hole) : whole;
  };
  if (neck == 0) return pierced(area);
  for (int round = 0; round < kMostRounds; ++round) {
    area = pierced(without_small_holes(area, neck));
    const Area cores = area.shrunk(kDiskRadius * neck);
    if (cores.pieces().size() == 1 && area.pieces().size() == 1) return area;
    area = with_nearest_pieces_tied(area, cores.pieces().size() > 1 ? cores : area, neck);
  }
  throw no_answer(
      "this flake is too scattered to be tied into one piece; use another --seed or --model, or "
      "--neck 0mm");
}

}  // namespace mizmaze
