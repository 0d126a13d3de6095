#include "publish/book/art/drawings.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "draw/color.hpp"

namespace mizmaze {
namespace {

constexpr double kDrawingSide = 100;

void add_ellipse(Path& path, Point center, Point radii) {
  Point spoke{1, 0};
  const auto at = [&](Point unit) { return center + Point{unit.x * radii.x, unit.y * radii.y}; };
  path.move_to(at(spoke));
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Point next{-spoke.y, spoke.x};
    path.turn_to(at(spoke + next), at(next));
    spoke = next;
  }
  path.close();
}

Path parse_part(std::string_view text) {
  const std::vector<std::string_view> words = split(text, ' ');
  auto word = words.begin();
  const auto next_point = [&] {
    const double x = parse_number(*word++).value();
    return Point{x, parse_number(*word++).value()};
  };
  Path path;
  while (word != words.end()) {
    const char verb = (word++)->front();
    if (verb == 'Z') path.close();
    if (verb == 'Z' || verb == '=') continue;
    const Point first = next_point();
    if (verb == 'M') path.move_to(first);
    if (verb == 'L') path.line_to(first);
    if (verb == 'M' || verb == 'L') continue;
    const Point second = next_point();
    if (verb == 'E') add_ellipse(path, first, second);
    if (verb == 'C') path.curve_to(first, second, next_point());
    if (verb != 'Q') continue;
    const Point from = path.points().back();
    path.curve_to(from + (first - from) * (2.0 / 3), second + (first - second) * (2.0 / 3), second);
  }
  return path;
}

}  // namespace

Color printable_gray(Color color) {
  constexpr int kPalestGray = 226;
  constexpr int kAsGoodAsWhite = 238;
  const int gray = (30 * color.red + 59 * color.green + 11 * color.blue) / 100;
  if (gray >= kAsGoodAsWhite) return kWhite;
  const auto level = static_cast<std::uint8_t>(std::min(gray, kPalestGray));
  return {level, level, level};
}

void add_drawing(Page& page, Drawing drawing, const Box& box, bool has_color) {
  constexpr double kOutlineWidth = 2.3;
  constexpr double kInset = 0.03;
  const Box inside = box.inset(kInset * box.size.x);
  const double scale = inside.size.x / kDrawingSide;
  const auto add = [&](Path path, std::uint32_t fill) {
    path.scale_and_shift(scale, inside.corner);
    if (fill != kOnlyLine)
      page.items.emplace_back(Fill{path, has_color ? rgb(fill) : printable_gray(rgb(fill))});
    if (fill != 0)
      page.items.emplace_back(
          Stroke{std::move(path), kBlack, std::max(kThinnestLine, kOutlineWidth * scale)});
  };
  for (const DrawingPart& part : drawing) {
    Path path = parse_part(part.path);
    add(path, part.fill);
    if (!part.path.starts_with('=')) continue;
    path.transform([](Point point) { return Point{kDrawingSide - point.x, point.y}; });
    add(std::move(path), part.fill);
  }
}

}  // namespace mizmaze
