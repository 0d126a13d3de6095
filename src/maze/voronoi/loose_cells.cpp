#include "maze/voronoi/loose_cells.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

namespace mizmaze {
namespace {

using CornerPair = std::pair<std::uint32_t, std::uint32_t>;

CornerPair piece_at(const LooseCells::Ring& ring, std::size_t i) {
  return {ring[i], ring[(i + 1) % ring.size()]};
}

/// If two rings touch only along this piece of the first, the ring round both.
std::optional<LooseCells::Ring> ring_round_both(LooseCells::Ring first, LooseCells::Ring second,
                                                CornerPair piece) {
  // They may also share a row of pieces, where one has absorbed another cell before.
  const auto is_shared = [&](std::uint32_t corner) {
    return std::ranges::count(second, corner) > 0;
  };
  const auto shared = static_cast<std::size_t>(std::ranges::count_if(first, is_shared));
  std::ranges::rotate(first, std::ranges::find(first, piece.first));
  for (std::size_t i = 2; i < shared && is_shared(first.back()); ++i)
    std::ranges::rotate(first, first.end() - 1);
  std::ranges::rotate(second, std::ranges::find(second, first[shared - 1]));
  const auto seam = static_cast<std::ptrdiff_t>(shared);
  if (!std::equal(first.begin(), first.begin() + seam, second.rend() - seam)) return std::nullopt;
  first.erase(first.begin(), first.begin() + seam - 1);
  first.insert(first.end(), second.begin() + seam - 1, second.end());
  return first;
}

}  // namespace

Mass LooseCells::mass_of(const Ring& ring) const {
  Mass mass;
  for (std::size_t i = 2; i < ring.size(); ++i)
    mass.add_triangle(corners_[ring.front()], corners_[ring[i - 1]], corners_[ring[i]]);
  return mass;
}

void LooseCells::absorb_slivers(double least_area) {
  std::vector<std::pair<double, std::size_t>> slivers;
  std::vector<bool> is_at_sliver(corners_.size());
  for (std::size_t cell = 0; cell < rings_.size(); ++cell) {
    const double area = mass_of(rings_[cell]).weight;
    if (area >= least_area) continue;
    slivers.emplace_back(area, cell);
    for (const std::uint32_t corner : rings_[cell]) is_at_sliver[corner] = true;
  }
  std::map<CornerPair, std::size_t> cell_with;
  const auto enter = [&](std::size_t cell) {
    for (std::size_t i = 0; i < rings_[cell].size(); ++i) {
      if (is_at_sliver[rings_[cell][i]]) cell_with[piece_at(rings_[cell], i)] = cell;
    }
  };
  for (std::size_t cell = 0; cell < rings_.size(); ++cell) enter(cell);

  std::ranges::sort(slivers);
  for (const auto& [first_area, cell] : slivers) {
    Ring& ring = rings_[cell];
    if (ring.empty() || mass_of(ring).weight >= least_area) continue;
    std::vector<std::tuple<double, CornerPair, std::size_t>> sides;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const auto [from, to] = piece_at(ring, i);
      if (const auto twin = cell_with.find({to, from}); twin != cell_with.end())
        sides.emplace_back(distance(from, to), CornerPair{from, to}, twin->second);
    }
    if (sides.empty()) ring.clear();
    std::ranges::sort(sides, std::ranges::greater());
    for (const auto& [length, piece, other] : sides) {
      std::optional<Ring> both = ring_round_both(ring, rings_[other], piece);
      if (!both) continue;
      rings_[other] = *std::move(both);
      enter(other);
      ring.clear();
      break;
    }
  }
}

Polygons LooseCells::in_rows(Size size) const {
  // Rounding could turn anything smaller inside out.
  constexpr double kSpeck = 0.01;
  std::vector<std::tuple<std::int64_t, std::int64_t, std::size_t>> order;
  for (std::size_t cell = 0; cell < rings_.size(); ++cell) {
    const Mass mass = mass_of(rings_[cell]);
    if (mass.weight < kSpeck) continue;
    const Position center = in_polygon_units(mass.center());
    order.emplace_back(center.y / kPolygonUnit, center.x, cell);
  }
  std::ranges::sort(order);
  Polygons polygons;
  std::vector<std::uint32_t> numbers(corners_.size(), kNoEdgeId);
  Ring ring;
  for (const auto& [row, x, cell] : order) {
    ring.clear();
    for (const std::uint32_t corner : rings_[cell]) {
      if (numbers[corner] == kNoEdgeId) {
        numbers[corner] = static_cast<std::uint32_t>(polygons.corners.size());
        polygons.corners.push_back(
            in_polygon_units({std::clamp(corners_[corner].x, 0.0, 1.0 * size.width),
                              std::clamp(corners_[corner].y, 0.0, 1.0 * size.height)}));
      }
      ring.push_back(numbers[corner]);
    }
    polygons.add_cell(ring);
  }
  return polygons;
}

}  // namespace mizmaze
