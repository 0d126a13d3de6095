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

Area disk_at(Point center, double diameter) {
  return Area::along({{center, center + Point{1e-4, 0}}}, diameter);
}

/// The shortest lines from a piece to any of these corners. Those that are equally short all count,
/// so what was symmetric stays so.
Polylines shortest_links(const Polyline& piece, const Polyline& corners, double& length) {
  constexpr double kEqual = 0.02;
  Polylines links;
  length = std::numeric_limits<double>::max();
  for (const Point from : piece) {
    for (const Point to : corners) {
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
  return area | Area::along(bars, 1.1 * neck);
}

/// Each part that is narrower than the neck gets a rim, so that a disk of that width covers it.
Area with_thin_parts_thickened(const Area& area, double neck) {
  // What the disk misses of a blunt corner is too small to break off.
  const double least_area = 0.12 * neck * neck;
  std::vector<Piece> thin = (area - area.shrunk(neck / 2).grown(0.52 * neck)).pieces();
  std::erase_if(thin, [&](const Piece& piece) { return signed_area(piece.front()) < least_area; });
  // The wider of them need less.
  const Area parts = Area::of(std::move(thin));
  const Area spines = parts.shrunk(neck / 6);
  const Area threads = parts - spines.grown(neck / 2);
  return area | spines.grown(0.52 * neck) | threads.grown(0.5 * neck);
}

Area without_narrow_gaps(const Area& area, double neck) {
  return area.grown(0.51 * neck).shrunk(0.51 * neck).simplified(kOrnamentTolerance * neck);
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
  if (neck > 0) area = with_thin_parts_thickened(area.simplified(kOrnamentTolerance * neck), neck);
  const double hole = std::max(physical.hanger, 1.03 * neck);
  const Point eye = place_for_eye(area, hole);
  if (physical.hanger > 0) area = area | disk_at(eye, hole + 2 * std::max(kLeastRim, 1.2 * neck));
  const auto pierced = [&](const Area& whole) {
    return physical.hanger > 0 ? whole - disk_at(eye, hole) : whole;
  };
  if (neck == 0) return pierced(area);
  for (int round = 0; round < kMostRounds; ++round) {
    area = pierced(without_narrow_gaps(area, neck));
    // What a disk of the neck's width can reach must be one piece.
    const Area cores = area.shrunk(0.505 * neck);
    if (cores.pieces().size() > 1) {
      area = with_nearest_pieces_tied(area, cores, neck);
    } else {
      // Tips and specks that the disk cannot reach go.
      return cores.grown(0.505 * neck).simplified(kOrnamentTolerance * neck);
    }
  }
  throw no_answer(
      "this flake is too scattered to be tied into one piece; use another --seed or --model, or "
      "--neck 0mm");
}

}  // namespace mizmaze
