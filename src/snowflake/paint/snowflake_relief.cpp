// The centers of the cells are the corners of triangles, across which every quantity is
// interpolated. Large cells thus become the flat facets of cut glass, and small ones smooth ridges.

#include <algorithm>
#include <cmath>
#include <memory>

#include "base/output_limits.hpp"
#include "base/work.hpp"
#include "draw/color.hpp"
#include "grid/hex_steps.hpp"
#include "snowflake/paint/snowflake_layout.hpp"
#include "snowflake/paint/snowflake_picture.hpp"

namespace mizmaze {
namespace {

/// A number for each cell of a crystal, and for a border round them.
class ReliefLayer {
 public:
  template <typename ValueOf>
  ReliefLayer(int side, const ValueOf& value_of)
      : stride_(side + 2 * kBorder), values_(static_cast<std::size_t>(stride_) * stride_) {
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        values_[(y + kBorder) * stride_ + x + kBorder] = static_cast<float>(value_of(y * side + x));
      }
    }
  }

  ReliefLayer blurred(int passes) const {
    ReliefLayer from = *this;
    ReliefLayer to = *this;
    const int last = stride_ * stride_ - stride_ - 1;
    for (int pass = 0; pass < passes; ++pass) {
      for (int i = stride_ + 1; i < last; ++i) {
        float sum = 2 * from.values_[i];
        for (const HexStep step : kHexSteps) sum += from.values_[i + step.y * stride_ + step.x];
        to.values_[i] = sum / 8;
      }
      std::swap(from, to);
    }
    return from;
  }

  double at(Point place) const {
    place = place + Point{kBorder, kBorder};
    if (std::min(place.x, place.y) < 0 || std::max(place.x, place.y) >= stride_ - 1) return 0;
    const auto x = static_cast<int>(place.x);
    const auto y = static_cast<int>(place.y);
    const float* corner = &values_[y * stride_ + x];
    const double more = std::max(place.x - x, place.y - y);
    const double less = std::min(place.x - x, place.y - y);
    const float between = corner[place.x - x > place.y - y ? 1 : stride_];
    return (1 - more) * corner[0] + (more - less) * between + less * corner[stride_ + 1];
  }

 private:
  static constexpr int kBorder = 16;

  int stride_;
  std::vector<float> values_;
};

/// From -1 to 1, and about `value` near 0.
double saturate(double value) {
  return value / std::sqrt(1 + value * value);
}

/// How a model's thickness is made into a relief.
struct Carving {
  /// The thickness of 1 in a `Crystal` gives this much slope for each cell of the radius.
  double ridges;
  double bevel;
  int smoothing;
};

Carving carving_of(const Snowflake& flake) {
  if (flake.model() == SnowflakeModel::Gravner) return {24, 2.2, 1};
  if (flake.model() == SnowflakeModel::Reiter) return {.25 * flake.radius(), 2.2, 1};
  return {.55 * flake.radius(), 1.6, 0};
}

class Relief {
 public:
  Relief(const Snowflake& flake, const Crystal& crystal, const SnowLayout& layout)
      : layout_(layout),
        carving_(carving_of(flake)),
        ice_(static_cast<int>(flake.side()), [&](int i) { return crystal.frozen_at[i] != 0; }),
        soft_ice_(ice_.blurred(carving_.smoothing)),
        glow_(ice_.blurred(std::clamp(static_cast<int>(flake.radius()) / 6, 2, 30))),
        thickness_(ReliefLayer(static_cast<int>(flake.side()),
                               [&](int i) { return crystal.thickness[i] / 65535.0; })
                       .blurred(carving_.smoothing)),
        // Slopes are measured over at least a pixel, so that they do not alias.
        span_(std::max(.6 / layout.pitch, .04)) {}

  /// How much of the pixel is ice, how bright that ice is, and the glow behind it; each 0 to 1.
  struct Sample {
    double cover;
    double tone;
    double glow;
  };

  Sample at(Point pixel) const {
    const Point place = layout_.to_cells(pixel);
    const double glow = glow_.at(place);
    if (glow == 0) return {};
    const double ice = (ice_.at(place) + soft_ice_.at(place) * .5) / 1.5;
    const double depth = (ice - .5) * std::max(layout_.pitch * kTriangleHeight, 1.0);
    const double cover = std::clamp(depth + .5, 0.0, 1.0);
    if (cover == 0) return {0, 0, glow};

    const double down = slope(place, {1, 0});
    const double right = slope(place, {.5 / kTriangleHeight, 1 / kTriangleHeight});
    const double lit = saturate(.8 * down + .6 * right);
    // As in a photograph of real ice, steep places gleam whichever way they face.
    const double gleam = saturate(std::sqrt(down * down + right * right));
    const double rim =
        std::clamp(std::min(1 - depth / (1 + layout_.pitch / 8), 2 * (1 - ice)), 0.0, 1.0);
    const double tone = .3 + .22 * thickness(place) + .33 * lit + .33 * gleam;
    return {cover, std::clamp(tone + (1 - tone) * .6 * rim, 0.0, 1.0), glow};
  }

 private:
  /// Of the ice nearby, as if there were no water beside it.
  double thickness(Point place) const {
    return thickness_.at(place) / std::max(soft_ice_.at(place), 1e-3);
  }

  double slope(Point place, Point direction) const {
    const auto height = [&](Point at) {
      return carving_.ridges * thickness(at) + carving_.bevel * soft_ice_.at(at);
    };
    return (height(place + direction * span_) - height(place - direction * span_)) / (2 * span_);
  }

  const SnowLayout& layout_;
  Carving carving_;
  ReliefLayer ice_;
  ReliefLayer soft_ice_;
  ReliefLayer glow_;
  ReliefLayer thickness_;
  double span_;
};

Color faded(Color color, double share) {
  color.alpha = static_cast<std::uint8_t>(std::lround(color.alpha * share));
  return color;
}

}  // namespace

Image shade_snowflake(const Snowflake& flake, const Style& style, std::uint32_t usual_width,
                      const Context& context) {
  constexpr std::size_t kTones = 256;
  const SnowLayout layout(flake, style, usual_width);
  limits::check_shaded_snowflake(layout.pixels);
  const SnowColors colors(style);
  const std::vector<Color> tones = colors.ice.spread(kTones, false);
  const bool glows = colors.background.alpha == 255 && is_dark(colors.background);
  std::vector<Color> grounds;
  for (std::size_t i = 0; i < kTones; ++i) {
    const double glow = glows ? .4 * static_cast<double>(i) / kTones : 0;
    grounds.push_back(over(faded(tones[kTones / 3], glow), colors.background));
  }
  const auto pick = [](const std::vector<Color>& table, double share) {
    return table[static_cast<std::size_t>(share * (kTones - 1))];
  };

  Image image{layout.pixels, std::vector<Color>(layout.pixels.area(), colors.background)};
  for (std::size_t i = 0; i < flake.crystals().size(); ++i) {
    const Relief relief(flake, flake.crystals()[i], layout);
    const std::size_t top = i / layout.tiles.width * layout.tile;
    const std::size_t left = i % layout.tiles.width * layout.tile;
    parallel_for(context, "", layout.tile, [&](std::size_t y, unsigned /*worker*/) {
      Color* row = &image.pixels[(top + y) * image.size.width + left];
      for (std::uint32_t x = 0; x < layout.tile; ++x) {
        const auto [cover, tone, glow] = relief.at({x + .5, static_cast<double>(y) + .5});
        row[x] = pick(grounds, glow);
        if (cover > 0) row[x] = over(faded(pick(tones, tone), cover), row[x]);
      }
    });
    report(context, "shading", i, flake.crystals().size());
  }
  return image;
}

Scene shaded_snowflake_scene(const Snowflake& flake, const Style& style, const Context& context) {
  const SnowLayout layout(flake, style, kUsualSnowPixels);
  Mosaic mosaic{
      .sheet = std::make_shared<Image>(shade_snowflake(flake, style, kUsualSnowPixels, context)),
      .sheet_tile = layout.tile,
      .tile = layout.tile,
      .columns = layout.tiles.width};
  for (std::size_t i = 0; i < flake.crystals().size(); ++i) {
    mosaic.picks.push_back(static_cast<std::uint8_t>(i));
  }
  Scene scene{layout.pixels, SnowColors(style).background, {std::move(mosaic)}};
  add_seed_labels(scene, flake, layout);
  return scene;
}

}  // namespace mizmaze
