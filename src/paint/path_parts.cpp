#include "paint/path_parts.hpp"

#include <algorithm>
#include <cmath>

namespace mizmaze {
namespace {

std::size_t point_count(Path::Verb verb) {
  if (verb == Path::Verb::Close) return 0;
  return verb == Path::Verb::Curve ? 3 : 1;
}

bool is_slanted(Point from, Point to) {
  constexpr double kUnseen = 0.01;
  return std::abs(to.x - from.x) > kUnseen && std::abs(to.y - from.y) > kUnseen;
}

}  // namespace

std::vector<PathPart> parts_of(const Path& path) {
  constexpr std::size_t kUsualVerbs = 32;
  const std::vector<Point>& points = path.points();
  std::vector<PathPart> parts;
  std::size_t next_point = 0;
  for (std::size_t index = 0; index < path.verbs().size(); ++index) {
    const Path::Verb verb = path.verbs()[index];
    if (parts.empty() || (verb == Path::Verb::Move && parts.back().verbs >= kUsualVerbs)) {
      const double y = points.at(next_point).y;
      parts.push_back({.first_verb = index, .first_point = next_point, .top = y, .bottom = y});
    }
    PathPart& part = parts.back();
    ++part.verbs;
    part.points += point_count(verb);
    if (verb == Path::Verb::Curve || (verb == Path::Verb::Line && next_point > 0 &&
                                      is_slanted(points[next_point - 1], points[next_point])))
      part.is_rectilinear = false;
    for (const std::size_t end = next_point + point_count(verb); next_point < end; ++next_point) {
      part.top = std::min(part.top, points[next_point].y);
      part.bottom = std::max(part.bottom, points[next_point].y);
    }
  }
  return parts;
}

}  // namespace mizmaze
