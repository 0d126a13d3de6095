#include "analysis/contours.hpp"

#include <algorithm>
#include <cmath>

#include "base/work.hpp"

namespace mizmaze {
namespace {

using Vertex = Contour::value_type;

/// A cell above the contour, and the way to its neighbor below it.
struct Crossing {
  int x;
  int y;
  int out_x = 0;
  int out_y = -1;

  bool operator==(const Crossing&) const = default;
};

class Tracer {
 public:
  Tracer(const Relief& relief, double height, int rings)
      : relief_(relief),
        rings_(rings),
        level_(static_cast<float>(height * Relief::kUnit)),
        width_(static_cast<int>(relief.size().width)),
        height_(static_cast<int>(relief.size().height)),
        is_traced_({relief.size().width + 2 * rings, relief.size().height + 2 * rings}) {}

  /// Every contour passes over the top of some cell, and is traced from the first such.
  std::vector<Contour> trace_all(const Context& context) {
    std::vector<Contour> contours;
    for (int y = -rings_; y < height_ + rings_; ++y) {
      report(context, "tracing outlines", y + rings_, height_ + 2 * rings_);
      for (int x = -rings_; x < width_ + rings_; ++x) {
        if (rise(x, y) > 0 && rise(x, y - 1) <= 0 && !is_traced_.get(x + rings_, y + rings_))
          contours.push_back(trace({x, y}));
      }
    }
    return contours;
  }

 private:
  /// The height above the contour. Some rings of cells round the map have heights too; beyond them
  /// all is 0, so that every contour closes.
  float rise(int x, int y) const {
    if (x < -rings_ || y < -rings_ || x >= width_ + rings_ || y >= height_ + rings_) return 0;
    return static_cast<float>(relief_.row(y)[relief_.column(x)]) - level_;
  }

  Contour trace(Crossing first) {
    Contour contour;
    Crossing at = first;
    do {
      const auto [x, y, out_x, out_y] = at;
      if (out_y < 0) is_traced_.set(x + rings_, y + rings_);
      const float share = rise(x, y) / (rise(x, y) - rise(x + out_x, y + out_y));
      contour.push_back({static_cast<float>(x) + 0.5F + share * static_cast<float>(out_x),
                         static_cast<float>(y) + 0.5F + share * static_cast<float>(out_y)});
      // Turning left first joins rock that touches at a corner.
      const int on_x = -out_y;
      const int on_y = out_x;
      if (rise(x + on_x + out_x, y + on_y + out_y) > 0) {
        at = {x + on_x + out_x, y + on_y + out_y, -on_x, -on_y};
      } else if (rise(x + on_x, y + on_y) > 0) {
        at = {x + on_x, y + on_y, out_x, out_y};
      } else {
        at = {x, y, on_x, on_y};
      }
    } while (at != first);
    return contour;
  }

  const Relief& relief_;
  int rings_;
  float level_;
  int width_;
  int height_;
  BitPlane is_traced_;
};

/// One round of Chaikin's corner cutting, to the nearest 64th of a cell.
Contour cut_corners(const Contour& contour, Size size, float beyond) {
  const auto near_first = [&](float first, float second, std::uint32_t most) {
    return std::clamp(std::round(48 * first + 16 * second) / 64, 0 - beyond,
                      static_cast<float>(most) + beyond);
  };
  Contour cut;
  const auto add = [&](Vertex from, Vertex to) {
    const Vertex next{near_first(from[0], to[0], size.width),
                      near_first(from[1], to[1], size.height)};
    const auto runs_straight = [&](std::size_t axis) {
      return cut.size() > 1 && cut.back()[axis] == next[axis] &&
             cut[cut.size() - 2][axis] == next[axis];
    };
    if (runs_straight(0) || runs_straight(1)) cut.pop_back();
    if (cut.empty() || cut.back() != next) cut.push_back(next);
  };
  for (std::size_t i = 0; i < contour.size(); ++i) {
    const Vertex next = contour[(i + 1) % contour.size()];
    add(contour[i], next);
    add(next, contour[i]);
  }
  if (cut.back() == cut.front()) cut.pop_back();
  return cut;
}

}  // namespace

std::vector<Contour> trace_contours(const Relief& relief, double height, const Context& context) {
  // Curves and shadows reach into the picture from a few cells beyond it.
  constexpr int kRingsInSight = 4;
  return Tracer(relief, height, relief.has_margin() ? kRingsInSight : 1).trace_all(context);
}

std::vector<Contour> rock_outlines(const Relief& relief, const Context& context, float beyond) {
  std::vector<Contour> outlines = Tracer(relief, 0, 1).trace_all(context);
  for (Contour& outline : outlines) outline = cut_corners(outline, relief.size(), beyond);
  // What lies beyond a seam has been pressed flat against the map's side.
  std::erase_if(outlines, [](const Contour& outline) { return outline.size() < 3; });
  return outlines;
}

}  // namespace mizmaze
