#include "analysis/jumps/jump_graph.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/work.hpp"

namespace mizmaze {

JumpGraph::JumpGraph(BitPlane floor, StepCosts costs, std::size_t most_links,
                     const Context& context)
    : planes_(std::move(floor)), costs_(costs) {
  list_points();
  find_jumps(context);
  ranks_ = contract(links_, most_links, context);
  find_regions();
}

Node JumpGraph::point_at(CellPosition square) const {
  const BitPlane& points = planes_.jump_points();
  const std::uint32_t word = square.x / BitPlane::kWordBits;
  const BitPlane::Word before = (BitPlane::Word{1} << (square.x % BitPlane::kWordBits)) - 1;
  return points_before_[square.y * points.words_per_row() + word] +
         std::popcount(points.row(square.y)[word] & before);
}

std::vector<CellPosition> JumpGraph::unfold(std::vector<Node> way) const {
  std::vector<CellPosition> squares;
  while (!way.empty()) {
    const Node last = way.back();
    Node middle = kNoJumpPoint;
    if (way.size() > 1) {
      const Node before = way[way.size() - 2];
      const bool climbs = rank(before) < rank(last);
      middle = (climbs ? links_.find(before, last) : links_.find(last, before))->middle;
    }
    if (middle == kNoJumpPoint) {
      squares.push_back(places_[last]);
      way.pop_back();
    } else {
      way.insert(way.end() - 1, middle);
    }
  }
  std::ranges::reverse(squares);
  return squares;
}

void JumpGraph::list_points() {
  const BitPlane& points = planes_.jump_points();
  places_.reserve(static_cast<std::size_t>(points.count()));
  for (std::uint32_t y = 0; y < points.height(); ++y) {
    for (std::uint32_t word = 0; word < points.words_per_row(); ++word) {
      points_before_.push_back(size());
      for (BitPlane::Word bits = points.row(y)[word]; bits != 0; bits &= bits - 1)
        places_.push_back({word * BitPlane::kWordBits + std::countr_zero(bits), y});
    }
  }
}

void JumpGraph::find_jumps(const Context& context) {
  constexpr std::size_t kUsualLinks = 8;
  Pace pace(context, "finding jump points", size());
  links_.reserve(size(), kUsualLinks * size());
  for (Node point = 0; point < size(); ++point) {
    pace.tick();
    links_.add_point();
    planes_.for_each_jump(places_[point], [&](CellPosition to) {
      links_.add(point, {costs_.between(places_[point], to), point_at(to)});
    });
  }
}

void JumpGraph::find_regions() {
  regions_.assign(size(), kNoJumpPoint);
  std::vector<Node> region;
  for (Node first = 0; first < size(); ++first) {
    if (!is_in_core(first) || regions_[first] != kNoJumpPoint) continue;
    region.assign(1, first);
    regions_[first] = first;
    for (std::size_t i = 0; i < region.size(); ++i) {
      for (const JumpLink& link : links_of(region[i])) {
        if (std::exchange(regions_[link.to], first) == kNoJumpPoint) region.push_back(link.to);
      }
    }
    if (region.size() > largest_region_.size()) std::swap(region, largest_region_);
  }
}

}  // namespace mizmaze
