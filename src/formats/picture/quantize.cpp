// Heckbert's median cut, with Wu's choice of cut: the box whose colors stray most from its mean is
// split there. Nothing is dithered, since flat areas must stay flat and compress well.

#include "formats/picture/quantize.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <unordered_map>

#include "draw/color.hpp"

namespace mizmaze {
namespace {

constexpr std::size_t kMostOpaqueColors = 255;
constexpr std::array kChannels{&Color::red, &Color::green, &Color::blue};

std::uint32_t key_of(Color color) {
  return std::bit_cast<std::uint32_t>(color);
}

struct Tally {
  Color color;
  std::uint64_t pixels;
};

class ColorBox {
 public:
  explicit ColorBox(std::span<Tally> tallies) : tallies_(tallies) {
    for (const Tally& tally : tallies_) pixels_ += tally.pixels;
    for (const auto channel : kChannels) measure(channel);
  }

  std::span<const Tally> tallies() const { return tallies_; }
  /// 0 for a single color.
  double error() const { return error_; }

  std::array<ColorBox, 2> split() const {
    const auto upper = std::ranges::partition(
        tallies_, [&](const Tally& tally) { return tally.color.*widest_ <= cut_; });
    return {ColorBox(tallies_.first(tallies_.size() - upper.size())),
            ColorBox(tallies_.last(upper.size()))};
  }

  /// A color that outweighs the rest is kept as it is, so that it is the same in every frame.
  Color color() const {
    const Tally& commonest = *std::ranges::max_element(tallies_, {}, &Tally::pixels);
    return 2 * commonest.pixels > pixels_ ? commonest.color : mean_;
  }

 private:
  void measure(std::uint8_t Color::* channel) {
    std::uint64_t sum = 0;
    for (const Tally& tally : tallies_) sum += tally.pixels * (tally.color.*channel);
    const double mean = static_cast<double>(sum) / static_cast<double>(pixels_);
    mean_.*channel = static_cast<std::uint8_t>(std::lround(mean));
    double error = 0;
    for (const Tally& tally : tallies_) {
      const double offset = tally.color.*channel - mean;
      error += static_cast<double>(tally.pixels) * offset * offset;
    }
    if (error <= error_) return;
    error_ = error;
    widest_ = channel;
    cut_ = mean;
  }

  std::span<Tally> tallies_;
  std::uint64_t pixels_ = 0;
  Color mean_;
  double error_ = 0;
  std::uint8_t Color::* widest_ = &Color::red;
  double cut_ = 0;
};

/// Calls `visit(color, length)` for each run of one color.
void for_each_run(std::span<const Color> pixels, auto visit) {
  for (std::size_t begin = 0, end = 0; begin < pixels.size(); begin = end) {
    while (end < pixels.size() && key_of(pixels[end]) == key_of(pixels[begin])) ++end;
    visit(pixels[begin], end - begin);
  }
}

/// In the order in which the colors first appear.
std::vector<Tally> tally_opaque(std::span<const Color> pixels) {
  std::vector<Tally> tallies;
  std::unordered_map<std::uint32_t, std::size_t> places;
  for_each_run(pixels, [&](Color color, std::size_t length) {
    if (color.alpha == 0) return;
    const auto [place, is_new] = places.try_emplace(key_of(color), tallies.size());
    if (is_new) tallies.push_back({color, 0});
    tallies[place->second].pixels += length;
  });
  return tallies;
}

std::vector<ColorBox> cut_into_boxes(std::span<Tally> tallies) {
  if (tallies.empty()) return {};
  std::vector boxes{ColorBox(tallies)};
  while (boxes.size() < std::min(tallies.size(), kMostOpaqueColors)) {
    ColorBox& worst = *std::ranges::max_element(boxes, {}, &ColorBox::error);
    const auto [lower, upper] = worst.split();
    worst = lower;
    boxes.push_back(upper);
  }
  return boxes;
}

}  // namespace

IndexedPixels quantize(std::span<const Color> pixels) {
  std::vector<Tally> tallies = tally_opaque(pixels);
  IndexedPixels indexed{.palette = {kTransparent}};
  std::unordered_map<std::uint32_t, std::uint8_t> index_of{{key_of(kTransparent), 0}};
  for (const ColorBox& box : cut_into_boxes(tallies)) {
    for (const Tally& tally : box.tallies()) {
      index_of[key_of(tally.color)] = static_cast<std::uint8_t>(indexed.palette.size());
    }
    indexed.palette.push_back(box.color());
  }
  indexed.indices.reserve(pixels.size());
  for_each_run(pixels, [&](Color color, std::size_t length) {
    indexed.indices.insert(indexed.indices.end(), length, index_of.at(key_of(color)));
  });
  return indexed;
}

}  // namespace mizmaze
