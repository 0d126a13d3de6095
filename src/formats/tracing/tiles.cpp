#include "formats/tracing/tiles.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "formats/tracing/quantile.hpp"

namespace mizmaze::tracing {
namespace {

/// The share of a tile's width that grid lines and blur leave alone.
constexpr double kClearMiddle = 0.64;
/// Colors that differ by less are the same to the eye, or but for JPEG's noise.
constexpr int kLeastContrast = 40;

int lightness_of_shade(const Shade& shade) {
  return 2 * shade[0] + 4 * shade[1] + shade[2];
}

/// How far a color is from every blend of two others.
int distance_from_blends(const Shade& shade, const Shade& one, const Shade& other) {
  int along = 0;
  int length = 1;
  for (std::size_t i = 0; i < shade.size(); ++i) {
    along += (shade[i] - one[i]) * (other[i] - one[i]);
    length += (other[i] - one[i]) * (other[i] - one[i]);
  }
  Shade blend = one;
  for (std::size_t i = 0; i < shade.size(); ++i)
    blend[i] += (other[i] - one[i]) * std::clamp(along, 0, length) / length;
  return distance_between(shade, blend);
}

/// The middle of the largest crowd of like colors.
Shade commonest_shade(const std::vector<Shade>& shades) {
  constexpr std::size_t kTrials = 24;
  std::vector<Shade> crowd;
  for (std::size_t i = 0; i < kTrials; ++i) {
    const Shade& trial = shades[i * shades.size() / kTrials];
    std::vector<Shade> near;
    std::ranges::copy_if(shades, std::back_inserter(near), [&](const Shade& shade) {
      return distance_between(shade, trial) < kLeastContrast;
    });
    if (near.size() > crowd.size()) crowd = std::move(near);
  }
  Shade middle{};
  for (std::size_t i = 0; i < middle.size(); ++i) {
    std::vector<int> values;
    for (const Shade& shade : crowd) values.push_back(shade[i]);
    middle[i] = median(std::move(values));
  }
  return middle;
}

}  // namespace

int distance_between(const Shade& one, const Shade& other) {
  return std::max(
      {std::abs(one[0] - other[0]), std::abs(one[1] - other[1]), std::abs(one[2] - other[2])});
}

Shade Tiles::shade_at(Pixel tile, Point part) const {
  const Pixel pixel = pixel_under({places.columns[0] + (tile.x + 0.5 + part.x) * pitch_.x,
                                   places.rows[0] + (tile.y + 0.5 + part.y) * pitch_.y});
  const Pixel inside{std::clamp(pixel.x, 0, photo_.width() - 1),
                     std::clamp(pixel.y, 0, photo_.height() - 1)};
  return {photo_.channels[0][inside], photo_.channels[1][inside], photo_.channels[2][inside]};
}

/// Calls `visit` for colors all over that share of the tile's width, and returns their number.
template <typename Visit>
int Tiles::sample(Pixel tile, double share, const Visit& visit) const {
  constexpr int kMostAcross = 9;
  const int columns = std::clamp(static_cast<int>(share * pitch_.x), 1, kMostAcross);
  const int rows = std::clamp(static_cast<int>(share * pitch_.y), 1, kMostAcross);
  for_each_pixel({0, 0, columns, rows}, [&](Pixel at) {
    visit(shade_at(tile, Point{(at.x + 0.5) / columns - 0.5, (at.y + 0.5) / rows - 0.5} * share));
  });
  return columns * rows;
}

Tiles::Tiles(const Photo& photo, CellPlaces lines)
    : places(std::move(lines)),
      shades(places.width(), places.height()),
      photo_(photo),
      pitch_{places.columns[1] - places.columns[0], places.rows[1] - places.rows[0]} {
  std::vector<Shade> samples;
  for_each_pixel(shades.box(), [&](Pixel tile) {
    samples.clear();
    const int count =
        sample(tile, kClearMiddle, [&](const Shade& shade) { samples.push_back(shade); });
    std::ranges::nth_element(samples, samples.begin() + count / 2, {}, [](const Shade& shade) {
      return std::pair(lightness_of_shade(shade), shade);
    });
    shades[tile] = samples[count / 2];
  });
  if (find_main_shades()) sort_tiles();
}

/// A page has more tiles than the maze on it, but few of them lie beside another color.
bool Tiles::find_main_shades() {
  std::vector<Shade> meeting;
  for_each_pixel({1, 1, shades.width, shades.height}, [&](Pixel tile) {
    for (const Pixel before : {Pixel{tile.x - 1, tile.y}, Pixel{tile.x, tile.y - 1}}) {
      if (distance_between(shades[tile], shades[before]) >= kLeastContrast)
        meeting.insert(meeting.end(), {shades[tile], shades[before]});
    }
  });
  if (meeting.empty()) return false;
  main_shades[0] = commonest_shade(meeting);
  std::vector<Shade> partners;
  for (std::size_t i = 0; i < meeting.size(); ++i) {
    if (distance_between(meeting[i], main_shades[0]) < kLeastContrast)
      partners.push_back(meeting[i ^ 1]);
  }
  if (partners.empty()) return false;
  main_shades[1] = commonest_shade(partners);
  contrast_ = distance_between(main_shades[0], main_shades[1]);
  return contrast_ >= kLeastContrast;
}

void Tiles::sort_tiles() {
  // A clean picture leaves less room for doubt than a blurred one.
  constexpr int kLeastTolerance = 24;
  const int most_tolerance = std::max(kLeastTolerance, contrast_ / 3);
  const auto nearer_kind = [&](const Shade& shade) -> std::uint8_t {
    return distance_between(shade, main_shades[1]) < distance_between(shade, main_shades[0]) ? 1
                                                                                             : 0;
  };
  const auto error_of = [&](const Shade& shade) {
    return distance_between(shade, main_shades[nearer_kind(shade)]);
  };
  std::vector<int> errors;
  for_each_pixel({1, 0, shades.width, shades.height}, [&](Pixel tile) {
    const bool is_at_an_edge =
        nearer_kind(shades[tile]) != nearer_kind(shades[{tile.x - 1, tile.y}]);
    if (is_at_an_edge && error_of(shades[tile]) <= most_tolerance)
      errors.push_back(error_of(shades[tile]));
  });
  tolerance_ = std::min(kLeastTolerance + 3 * quantile(errors, 0.7), most_tolerance);
  kinds = BytePlane(shades.width, shades.height);
  for_each_pixel(kinds.box(), [&](Pixel tile) {
    // The middle tone of bricks or grass varies, but some of the main color is always there.
    constexpr double kLeastShareInTexture = 0.2;
    const std::uint8_t kind = nearer_kind(shades[tile]);
    const bool is_main = error_of(shades[tile]) <= tolerance_ ||
                         (resembles(tile, kind) && share_of(tile, kind) >= kLeastShareInTexture);
    kinds[tile] = is_main ? kind : kOther;
  });
}

double Tiles::share_of(Pixel tile, std::uint8_t kind) const {
  double count = 0;
  const int all = sample(tile, kClearMiddle, [&](const Shade& shade) {
    count += distance_between(shade, main_shades[kind]) <= tolerance_ ? 1 : 0;
  });
  return count / all;
}

bool Tiles::resembles(Pixel tile, std::uint8_t kind) const {
  return 2 * distance_between(shades[tile], main_shades[kind]) < contrast_;
}

bool Tiles::is_darker(std::uint8_t kind) const {
  return lightness_of_shade(main_shades[kind]) < lightness_of_shade(main_shades[1 - kind]);
}

bool Tiles::is_mixed(Pixel tile) const {
  std::array<int, 2> counts{};
  const int all = sample(tile, kClearMiddle, [&](const Shade& shade) {
    for (std::size_t kind = 0; kind < counts.size(); ++kind)
      counts[kind] += 3 * distance_between(shade, main_shades[kind]) < contrast_ ? 1 : 0;
  });
  return 5 * std::ranges::min(counts) >= all;
}

bool Tiles::has_seam(Pixel tile, Pixel side) const {
  constexpr double kReach = 0.2;
  constexpr int kLeastDifference = 26;
  const Shade one = shades[tile];
  const Shade other = shades.has(tile + side) ? shades[tile + side] : one;
  const double pitch = side.x == 0 ? pitch_.y : pitch_.x;
  const int reach = std::max(1, static_cast<int>(kReach * pitch));
  const auto is_lined_at = [&](double along) {
    for (int step = -reach; step <= reach; ++step) {
      const double across = 0.5 + step / pitch;
      const Shade shade =
          shade_at(tile, {side.x * across + side.y * along, side.y * across + side.x * along});
      if (distance_from_blends(shade, one, other) >= kLeastDifference) return true;
    }
    return false;
  };
  // A drawn solution crosses the middle alone.
  return is_lined_at(-0.3) && is_lined_at(0) && is_lined_at(0.3);
}

Accent Tiles::accent_of(Pixel tile, std::uint8_t floor_kind) const {
  constexpr double kShare = 0.8;
  constexpr int kLeastColor = 45;
  constexpr int kVividColor = 75;
  int vivid = 0;
  std::array<int, static_cast<std::size_t>(Hue::Gray) + 1> counts{};
  const int all = sample(tile, kShare, [&](const Shade& shade) {
    const int color = distance_from_blends(shade, main_shades[0], main_shades[1]);
    vivid += color >= kVividColor ? 1 : 0;
    if (color >= kLeastColor)
      ++counts[static_cast<std::size_t>(hue_of(shade[0], shade[1], shade[2]))];
  });
  const auto most = std::ranges::max_element(counts);
  if (*most >= Accent::kLeastCover * all)
    return {static_cast<Hue>(most - counts.begin()), static_cast<double>(*most) / all,
            vivid < Accent::kLeastCover * all && 2 * *most < all};
  // Blur brings the walls' color near the rim.
  constexpr double kShareForInk = 0.55;
  double inked = 0;
  const int middle = sample(tile, kShareForInk, [&](const Shade& shade) {
    inked += 5 * distance_between(shade, main_shades[floor_kind]) > 2 * contrast_ ? 1 : 0;
  });
  return inked >= 2 * Accent::kLeastCover * middle ? Accent{Hue::Gray, inked / middle} : Accent{};
}

}  // namespace mizmaze::tracing
