#include "formats/picture/same_picture.hpp"

#include <algorithm>
#include <cstdlib>

namespace mizmaze {
namespace {

constexpr int kMostRounding = 24;
constexpr int kMostSmoothing = 128;

/// The color of a clear pixel does not show.
int difference(Color a, Color b) {
  const auto in_channel = [&](std::uint8_t Color::* channel) {
    return std::abs(a.*channel * a.alpha - b.*channel * b.alpha) / 255;
  };
  return std::max({in_channel(&Color::red), in_channel(&Color::green), in_channel(&Color::blue),
                   std::abs(a.alpha - b.alpha)});
}

/// Whether a pixel beside this one differs from it by at least so much.
bool is_on_an_edge(const Image& image, std::size_t pixel, int step) {
  const std::size_t width = image.size.width;
  const auto beside = {pixel - 1, pixel + 1, pixel - width, pixel + width};
  return std::ranges::any_of(beside, [&](std::size_t other) {
    return other < image.pixels.size() &&
           difference(image.pixels[pixel], image.pixels[other]) >= step;
  });
}

}  // namespace

bool look_the_same(const Image& one, const Image& other) {
  if (one.size != other.size) return false;
  for (std::size_t i = 0; i < one.pixels.size(); ++i) {
    if (one.pixels[i] == other.pixels[i]) continue;
    const int step = difference(one.pixels[i], other.pixels[i]);
    if (step <= kMostRounding) continue;
    if (step > kMostSmoothing || !is_on_an_edge(one, i, step) || !is_on_an_edge(other, i, step))
      return false;
  }
  return true;
}

}  // namespace mizmaze
