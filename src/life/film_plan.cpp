#include "life/film_plan.hpp"

#include <algorithm>
#include <cmath>

#include "base/big_numbers.hpp"

namespace mizmaze {
namespace {

/// From 0 on, in which each stride is the same share of the way so far, or else one step.
std::vector<BigInt> exponential_steps(const BigInt& steps, std::uint32_t gaps) {
  // HashLife takes a leap for each binary digit of a stride.
  constexpr int kDigitsKept = 4;
  std::vector<BigInt> shown;
  for (BigInt step = 0; shown.size() < gaps && step < steps;) {
    shown.push_back(step);
    const double now = std::max(step.to_double(), 1.0);
    const double growth =
        std::pow(steps.to_double() / now, 1.0 / static_cast<double>(gaps + 1 - shown.size()));
    const BigInt stride = std::max<BigInt>(BigInt::from_double(now * (growth - 1)), 1);
    const int dropped = std::max(stride.bit_width() - kDigitsKept, 0);
    step += stride >> dropped << dropped;
  }
  return shown;
}

/// How far the pattern's front has come by a frame. It goes evenly where the frames do, so that the
/// phases of a ship do not shake the camera.
BigPosition way_of_front(std::span<const BigBounds> boxes, std::size_t frame) {
  const BigBounds& first = boxes.front();
  const auto along = [&](const BigInt BigPosition::* axis, const BigInt BigBounds::* side) {
    const auto moves = [&](const BigBounds& box) {
      const BigInt start = box.corner.*axis - first.corner.*axis;
      return std::pair(start, start + box.*side - first.*side);
    };
    const auto [start, end] = moves(boxes.back());
    const bool leads_with_end = start + end > 0;
    const BigInt whole_way = leads_with_end ? end : start;
    const BigInt even = whole_way * frame / std::max<std::size_t>(boxes.size() - 1, 1);
    const BigInt actual = leads_with_end ? moves(boxes[frame]).second : moves(boxes[frame]).first;
    const BigInt slack = first.*side / 8 + 3;
    return std::clamp(even, actual - slack, actual + slack);
  };
  if (boxes[frame].width == 0 || boxes.back().width == 0) return {};
  return {along(&BigPosition::x, &BigBounds::width), along(&BigPosition::y, &BigBounds::height)};
}

BigBounds room_to_follow(std::span<const BigBounds> boxes) {
  constexpr int kLeastMargin = 10;
  return with_margin(boxes.front(),
                     std::max(boxes.front().width, boxes.front().height) / 2 + kLeastMargin);
}

Size pixels_of_zoom(const BigBounds& shape, const Style& style) {
  constexpr std::uint32_t kUsualWidth = 640;
  const std::uint32_t width = style.width.value_or(kUsualWidth);
  const double ratio = std::clamp(shape.height.to_double() / shape.width.to_double(), 0.5, 1.0);
  return {width, static_cast<std::uint32_t>(std::ceil(width * ratio))};
}

/// Each frame is wider than the last by one factor, and one point of the picture stays in place.
std::vector<PatternFraming> zoom_from(const BigBounds& view, const BigBounds& whole,
                                      std::size_t frames, Size pixels) {
  const PlaneCamera first = camera_on(view, pixels);
  const PlaneCamera last =
      camera_on(with_margin(whole, std::max(whole.width, whole.height) / 50), pixels);
  const double last_left = (last.origin.x - first.origin.x).to_double() + last.left;
  const double last_top = (last.origin.y - first.origin.y).to_double() + last.top;
  const double gain = last.cells_a_pixel / first.cells_a_pixel;
  std::vector<PatternFraming> framings;
  for (std::size_t frame = 0; frame < frames; ++frame) {
    const double time =
        frames == 1 ? 1 : static_cast<double>(frame) / static_cast<double>(frames - 1);
    const double zoom = std::pow(gain, time);
    const double way = std::abs(gain - 1) < 1e-3 ? time : (zoom - 1) / (gain - 1);
    framings.push_back({whole, PlaneCamera{first.origin, std::lerp(first.left, last_left, way),
                                           std::lerp(first.top, last_top, way),
                                           first.cells_a_pixel * zoom, pixels}});
  }
  return framings;
}

/// Each frame holds all that has been so far.
std::vector<PatternFraming> zoom_with(std::span<const BigBounds> boxes, const BigBounds& whole,
                                      Size pixels) {
  constexpr int kLeastMargin = 8;
  std::vector<PatternFraming> framings;
  BigBounds so_far;
  for (const BigBounds& box : boxes) {
    so_far = covering(so_far, box.width == 0 && so_far.width == 0 ? whole : box);
    const BigInt margin = std::max(so_far.width, so_far.height) / 16 + kLeastMargin;
    framings.push_back({so_far, camera_on(with_margin(so_far, margin), pixels)});
  }
  return framings;
}

}  // namespace

std::vector<BigInt> steps_of_film(const BigInt& steps, std::uint32_t most_frames,
                                  const FilmOptions& options) {
  const std::uint32_t gaps = most_frames - 1;
  std::vector<BigInt> shown;
  if (options.camera == CameraWork::Zoom && options.view && steps < gaps) {
    // The camera still moves while the cells wait.
    for (std::uint32_t frame = 0; frame < gaps; ++frame)
      shown.push_back((steps + 1) * frame / gaps);
  } else if (options.is_exponential && steps > gaps) {
    shown = exponential_steps(steps, gaps);
  } else if (gaps > 0 && steps > 0) {
    // Motion stutters unless every stride is the same, so some frames may go unused.
    const BigInt stride = (steps - 1) / gaps + 1;
    for (BigInt step = 0; step < steps; step += stride) shown.push_back(step);
  }
  shown.push_back(steps);
  return shown;
}

std::vector<PatternFraming> framings_of_film(std::span<const BigBounds> boxes,
                                             const BigBounds& whole, const FilmOptions& options,
                                             const Style& style, bool is_bounded) {
  std::vector<PatternFraming> framings;
  if (options.camera == CameraWork::Zoom) {
    const Size pixels = pixels_of_zoom(options.view.value_or(whole), style);
    return options.view ? zoom_from(*options.view, whole, boxes.size(), pixels)
                        : zoom_with(boxes, whole, pixels);
  }
  Style framed = style;
  framed.view = options.view;
  const BigBounds first =
      options.view.value_or(options.camera == CameraWork::Fixed ? whole : room_to_follow(boxes));
  for (std::size_t frame = 0; frame < boxes.size(); ++frame) {
    BigBounds window = first;
    if (options.camera == CameraWork::Follow) {
      const BigPosition moved = way_of_front(boxes, frame);
      window.corner = {first.corner.x + moved.x, first.corner.y + moved.y};
    }
    framings.push_back(framing_of(window, framed, is_bounded));
  }
  return framings;
}

}  // namespace mizmaze
