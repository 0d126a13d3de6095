#include "cave/paint/stroke_rows.hpp"

#include <algorithm>
#include <cmath>

#include "draw/color.hpp"

namespace mizmaze {

StrokeRows::StrokeRows(std::span<const Stroke> strokes) {
  for (std::uint32_t layer = 0; layer < strokes.size(); ++layer) {
    const Stroke& stroke = strokes[layer];
    auto point = stroke.path.points().begin();
    for (const Path::Verb verb : stroke.path.verbs()) {
      if (verb == Path::Verb::Line)
        waiting_.push_back({point[-1], *point, stroke.width / 2, stroke.color, layer});
      ++point;
    }
  }
  std::ranges::sort(waiting_, std::greater(), &Line::top);
}

double StrokeRows::Line::top() const {
  return std::min(from.y, to.y) - radius - 1;
}

void StrokeRows::Line::draw(double y, std::span<Color> row) const {
  const auto column = [&](double x) {
    return static_cast<std::size_t>(std::clamp(x, 0.0, static_cast<double>(row.size())));
  };
  const Point way = to - from;
  const double squared_length = std::max(way.x * way.x + way.y * way.y, 1e-9);
  const std::size_t end = column(std::max(from.x, to.x) + radius + 2);
  for (std::size_t x = column(std::min(from.x, to.x) - radius - 1); x < end; ++x) {
    const Point pixel = Point{static_cast<double>(x) + 0.5, y} - from;
    const Point gap =
        pixel - way * std::clamp((pixel.x * way.x + pixel.y * way.y) / squared_length, 0.0, 1.0);
    const double cover = std::min(radius + 0.5 - std::sqrt(gap.x * gap.x + gap.y * gap.y), 1.0);
    if (cover <= 0) continue;
    row[x] =
        over({color.red, color.green, color.blue, static_cast<std::uint8_t>(255 * cover)}, row[x]);
  }
}

void StrokeRows::draw(std::uint32_t y, std::span<Color> row) {
  std::erase_if(active_, [y](const Line& line) {
    return std::max(line.from.y, line.to.y) + line.radius + 1 < y;
  });
  for (; !waiting_.empty() && waiting_.back().top() <= y; waiting_.pop_back()) {
    active_.push_back(waiting_.back());
  }
  std::ranges::sort(active_, {}, &Line::layer);
  for (const Line& line : active_) line.draw(y + 0.5, row);
}

}  // namespace mizmaze
