#include "automaton/line_sums.hpp"

#include <cstdlib>

#include "automaton/rule_table.hpp"

namespace mizmaze {
namespace {

/// Zeros before each row of a table and after the last, where a diagonal starts.
constexpr std::size_t kGuard = 16;

}  // namespace

std::vector<LineSums::Edge> LineSums::outline(Neighborhood neighborhood, unsigned range) {
  const auto width = [&](int dy) {
    return static_cast<int>(half_width(neighborhood, range, std::abs(dy)));
  };
  const auto bottom = static_cast<int>(range);
  std::vector<Edge> edges;
  for (int first = -bottom; first <= bottom;) {
    const int change = first < bottom ? width(first + 1) - width(first) : 0;
    const int slope = std::abs(change) == 1 ? change : 0;
    int last = first;
    while (last < bottom && width(last + 1) - width(last) == slope) ++last;
    const Offset before{width(first) - slope, first - 1};
    const Offset end{width(last), last};
    const auto outside_left = [](Offset right) { return Offset{-right.dx - 1, right.dy}; };
    edges.push_back({.slope = slope, .plus = end, .minus = before});
    edges.push_back({.slope = -slope, .plus = outside_left(before), .minus = outside_left(end)});
    first = last + 1;
  }
  return edges;
}

LineSums::LineSums(std::span<const Edge> outline, unsigned range, std::size_t columns)
    : outline_(outline), range_(static_cast<int>(range)), rows_(2 * range_ + 2), columns_(columns) {
  for (const Edge& edge : outline) {
    tables_[edge.slope + 1].resize(rows_ * (kGuard + columns) + kGuard);
  }
}

std::span<const LineSums::Difference> LineSums::parts_from(std::size_t column) {
  parts_.clear();
  const auto at = [&](int slope, Offset offset) {
    return entry(slope, {offset.dx + static_cast<int>(column), offset.dy});
  };
  for (const Edge& edge : outline_) {
    parts_.push_back({at(edge.slope, edge.plus), at(edge.slope, edge.minus)});
  }
  return parts_;
}

LineSums::Sum* LineSums::entry(int slope, Offset offset) {
  const int row = (newest_ + rows_ - range_ + offset.dy) % rows_;
  return tables_[slope + 1].data() + kGuard + row * (kGuard + columns_) + offset.dx;
}

}  // namespace mizmaze
