#include "maze/voronoi/diagram.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "grid/polygons.hpp"
#include "grid/vectors.hpp"

namespace mizmaze {
namespace {

using Neighbor = VoronoiDiagram::Neighbor;

/// Offsets stay under 2^15, so products of four fit 64 bits.
constexpr std::int64_t kFarOffset = 14 * kPolygonUnit;

std::int64_t squared_length(Position offset) {
  return offset.x * offset.x + offset.y * offset.y;
}

std::int64_t exact_cross(Position a, Position b) {
  return a.x * b.y - a.y * b.x;
}

/// Whether the newcomer lies in the circle through a site and two of its neighbors, and so cuts off
/// the corner between them. If it lies on the circle, the lowest of the four counts as just outside
/// that of the others, which is the same ruling whichever of them asks.
bool cuts_corner(std::uint32_t site, const Neighbor& first, const Neighbor& second,
                 const Neighbor& newcomer) {
  const std::int64_t of_first = exact_cross(second.offset, newcomer.offset);
  const std::int64_t of_second = exact_cross(newcomer.offset, first.offset);
  const std::int64_t of_newcomer = exact_cross(first.offset, second.offset);
  const std::int64_t outside = squared_length(first.offset) * of_first +
                               squared_length(second.offset) * of_second +
                               squared_length(newcomer.offset) * of_newcomer;
  if (outside != 0) return outside < 0;
  return std::min({std::pair(first.site, of_first), std::pair(second.site, of_second),
                   std::pair(newcomer.site, of_newcomer),
                   std::pair(site, -of_first - of_second - of_newcomer)})
             .second < 0;
}

/// Returns whether the cell became smaller.
bool cut_by(std::uint32_t site, const Neighbor& newcomer, std::vector<Neighbor>& neighbors) {
  const std::size_t count = neighbors.size();
  // The corners that are cut off lie in a row. Corner i lies before neighbor i.
  std::size_t first_cut = 0;
  std::size_t cuts = 0;
  bool follows_cut = false;
  for (std::size_t i = 0; i < count; ++i) {
    const bool is_cut =
        cuts_corner(site, neighbors[(i == 0 ? count : i) - 1], neighbors[i], newcomer);
    if (is_cut && !follows_cut) first_cut = i;
    cuts += is_cut ? 1 : 0;
    follows_cut = is_cut;
  }
  if (cuts == 0) return false;
  const auto place = static_cast<std::ptrdiff_t>((first_cut + cuts - 1) % count);
  std::ranges::rotate(neighbors, neighbors.begin() + place);
  neighbors.resize(count + 1 - cuts);
  neighbors.push_back(newcomer);
  return true;
}

/// No site farther than twice the farthest corner can cut the cell. This is that, squared.
double squared_reach(const std::vector<Neighbor>& neighbors) {
  double farthest = 0;
  Position before = neighbors.back().offset;
  for (const Neighbor& neighbor : neighbors) {
    const Point corner = corner_between(std::exchange(before, neighbor.offset), neighbor.offset);
    farthest = std::max(farthest, dot_product(corner, corner));
  }
  return 4 * farthest + 1;
}

}  // namespace

Point corner_between(Position first, Position second) {
  const std::int64_t to_first = squared_length(first);
  const std::int64_t to_second = squared_length(second);
  return Point{static_cast<double>(to_first * second.y - to_second * first.y),
               static_cast<double>(to_second * first.x - to_first * second.x)} *
         (0.5 / static_cast<double>(exact_cross(first, second)));
}

VoronoiDiagram::VoronoiDiagram(std::span<const Position> sites)
    : sites_(sites), sorted_(sites.size()) {
  const auto [left, right] = std::ranges::minmax(sites, {}, &Position::x);
  const auto [top, bottom] = std::ranges::minmax(sites, {}, &Position::y);
  corner_ = {left.x, top.y};
  squares_ = {(right.x - left.x) / kPolygonUnit + 1, (bottom.y - top.y) / kPolygonUnit + 1};
  const auto square_of_site = [&](Position site) {
    return (site.y - corner_.y) / kPolygonUnit * squares_.x + (site.x - corner_.x) / kPolygonUnit;
  };
  first_in_square_.resize(squares_.x * squares_.y + 1);
  for (const Position site : sites) ++first_in_square_[square_of_site(site)];
  std::partial_sum(first_in_square_.begin(), first_in_square_.end(), first_in_square_.begin());
  for (std::uint32_t site = 0; site < sites.size(); ++site)
    sorted_[--first_in_square_[square_of_site(sites[site])]] = site;
}

std::span<const std::uint32_t> VoronoiDiagram::sites_in(std::int64_t column,
                                                        std::int64_t row) const {
  if (column < 0 || row < 0 || column >= squares_.x || row >= squares_.y) return {};
  const std::int64_t square = row * squares_.x + column;
  return std::span(sorted_).subspan(first_in_square_[square],
                                    first_in_square_[square + 1] - first_in_square_[square]);
}

void VoronoiDiagram::find_neighbors(std::uint32_t site, std::vector<Neighbor>& neighbors) const {
  neighbors = {{{kFarOffset, 0}, kFarAway},
               {{0, kFarOffset}, kFarAway},
               {{-kFarOffset, 0}, kFarAway},
               {{0, -kFarOffset}, kFarAway}};
  const Position own = sites_[site];
  const std::int64_t column = (own.x - corner_.x) / kPolygonUnit;
  const std::int64_t row = (own.y - corner_.y) / kPolygonUnit;
  double reach = squared_reach(neighbors);
  // The squares are searched ring by ring, and all of a ring lie at least this far away.
  const auto is_in_reach = [&](std::int64_t ring) {
    return static_cast<double>(squared_length({(ring - 1) * kPolygonUnit, 0})) <= reach;
  };
  for (std::int64_t ring = 0; ring <= 1 || is_in_reach(ring); ++ring) {
    bool has_shrunk = false;
    for (std::int64_t y = -ring; y <= ring; ++y) {
      const std::int64_t stride = std::abs(y) == ring ? 1 : 2 * ring;
      for (std::int64_t x = -ring; x <= ring; x += stride) {
        for (const std::uint32_t other : sites_in(column + x, row + y)) {
          const Position offset{sites_[other].x - own.x, sites_[other].y - own.y};
          const auto squared = static_cast<double>(squared_length(offset));
          if (squared > 0 && squared <= reach)
            has_shrunk |= cut_by(site, {offset, other}, neighbors);
        }
      }
    }
    if (has_shrunk) reach = squared_reach(neighbors);
  }
}

}  // namespace mizmaze
