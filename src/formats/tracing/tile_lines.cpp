// Edges that lie on a grid beat in step with a wave of the grid's frequency, whatever else the
// picture shows, and whether or not a tile is a whole number of pixels wide.

#include "formats/tracing/tile_lines.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <utility>
#include <vector>

namespace mizmaze::tracing {
namespace {

/// For each place along an axis: how much the color changes between that pixel and the one before.
using EdgeProfile = std::vector<std::uint32_t>;

std::uint32_t edge_between(int one, int other) {
  // Less is JPEG's noise, which has a grid of its own.
  constexpr int kNoise = 8;
  // A plot's black axes must not outweigh a maze in soft colors.
  constexpr int kSharp = 64;
  return static_cast<std::uint32_t>(std::clamp(std::abs(one - other) - kNoise, 0, kSharp));
}

EdgeProfile edges_across(const Photo& photo) {
  EdgeProfile profile(photo.width());
  const std::span sums(profile);
  for (const BytePlane& channel : photo.channels) {
    for (int y = 0; y < channel.height; ++y) {
      const std::span row = channel.row(y);
      for (std::size_t x = 1; x < row.size(); ++x) sums[x] += edge_between(row[x], row[x - 1]);
    }
  }
  return profile;
}

EdgeProfile edges_down(const Photo& photo) {
  EdgeProfile profile(photo.height());
  for (const BytePlane& channel : photo.channels) {
    for (int y = 1; y < channel.height; ++y) {
      const std::span row = channel.row(y);
      const std::span above = channel.row(y - 1);
      std::uint32_t sum = 0;
      for (std::size_t x = 0; x < row.size(); ++x) sum += edge_between(row[x], above[x]);
      profile[y] += sum;
    }
  }
  return profile;
}

/// Angles count this many to a turn, so that they wrap round by themselves.
constexpr double kTurn = 0x1p32;
constexpr std::uint32_t kQuarterTurn = 1U << 30;

/// Two parabolas are near enough to a cosine, and the same on every platform.
std::int64_t wave_at(std::uint32_t angle) {
  constexpr int kHalf = 128;
  const int step = static_cast<int>((angle + kQuarterTurn) >> 24);
  return step < kHalf ? step * (kHalf - step) : (step - kHalf) * (step - 2 * kHalf);
}

/// In waves across the picture. A peak is about one of them wide.
constexpr double kRoughStep = 0.25;
constexpr double kLeastTiles = 4.5;

class Spectrum {
 public:
  explicit Spectrum(EdgeProfile profile) : profile_(std::move(profile)) {
    for (const std::uint32_t edge : profile_) total_ += edge;
  }

  double length() const { return static_cast<double>(profile_.size()); }

  /// From 0 to 1. The frequency is in tiles for each pixel.
  double strength(double frequency) const {
    const double along = agreement(frequency, 0);
    const double across = agreement(frequency, kQuarterTurn);
    return std::sqrt(along * along + across * across);
  }

  /// From -1 to 1: how well the edges keep to the crests of a wave that starts at this angle.
  double agreement(double frequency, std::uint32_t angle) const {
    // Angles wrap round, also where a very short side makes the frequency negative.
    const auto step = static_cast<std::uint32_t>(static_cast<std::int64_t>(frequency * kTurn));
    std::int64_t sum = 0;
    for (const std::uint32_t edge : profile_) {
      sum += edge * wave_at(angle);
      angle += step;
    }
    return static_cast<double>(sum) / (total_ * static_cast<double>(wave_at(0)));
  }

 private:
  EdgeProfile profile_;
  double total_ = 1;
};

/// The frequency near this one that fits best.
double tuned(double rough, const Spectrum& spectrum) {
  const double length = spectrum.length();
  constexpr int kSteps = 8;
  std::vector<double> trials;
  for (int i = -kSteps; i <= kSteps; ++i)
    trials.push_back(rough + i * kRoughStep / length / kSteps);
  return std::ranges::max(trials, {}, [&](double trial) { return spectrum.strength(trial); });
}

/// Multiples of the grid's frequency are as strong as it is, so it is the first strong one. But
/// grid lines and a drawn solution weaken it, so the first that is fairly strong is given too.
std::vector<double> grid_frequencies(const Spectrum& spectrum) {
  const double length = spectrum.length();
  constexpr double kLeastPitch = 2.9;
  // Smoothing spreads an edge over much of a tile.
  constexpr double kLeastStrength = 0.12;
  constexpr double kFairlyStrong = 0.4;
  constexpr double kStrong = 0.75;
  constexpr int kFramePeaks = static_cast<int>(30 / kRoughStep);
  const double step = kRoughStep / length;
  const double lowest = kLeastTiles / length;
  const auto count = static_cast<int>((1 / kLeastPitch - lowest) / step);
  std::vector<double> strengths;
  for (int i = 0; i < count; ++i) strengths.push_back(spectrum.strength(lowest + i * step));
  // Any drawing that fills only a part of the picture is strong at the lowest frequencies.
  const auto first_valley = std::ranges::adjacent_find(strengths, std::less());
  if (first_valley == strengths.end()) return {};
  std::vector<double> frequencies;
  // A plot's frame makes peaks of its own, which fade as the waves get shorter.
  const auto past_frame =
      std::max(first_valley, strengths.begin() + std::min(count - 1, kFramePeaks));
  for (const auto& [from, share] :
       {std::pair(first_valley, kFairlyStrong), std::pair(first_valley, kStrong),
        std::pair(past_frame, kStrong)}) {
    const double least = share * *std::max_element(from, strengths.end());
    if (least < share * kLeastStrength) continue;
    const auto rise =
        std::find_if(from, strengths.end(), [least](double strength) { return strength >= least; });
    const auto peak = std::adjacent_find(rise, strengths.end(), std::greater());
    const double rough = lowest + static_cast<double>(peak - strengths.begin()) * step;
    const double frequency = tuned(rough, spectrum);
    if (frequencies.empty() || frequencies.back() != frequency) frequencies.push_back(frequency);
  }
  return frequencies;
}

using Lines = std::vector<double>;

Lines lines_at(double frequency, const Spectrum& spectrum) {
  const double length = spectrum.length();
  constexpr std::uint32_t kPhases = 64;
  // So much of a tile may be cut off by the picture's border.
  constexpr double kMostCutOff = 0.35;
  std::array<std::uint32_t, kPhases> angles{};
  for (std::uint32_t i = 0; i < kPhases; ++i) angles[i] = i * (kQuarterTurn / (kPhases / 4));
  const std::uint32_t angle = std::ranges::max(
      angles, {}, [&](std::uint32_t trial) { return spectrum.agreement(frequency, trial); });
  const double pitch = 1 / frequency;
  const double turns = angle / kTurn;
  const double first = (turns > kMostCutOff ? 1 - turns : -turns) * pitch;
  Lines lines;
  for (int i = 0; first + (i - kMostCutOff) * pitch <= length; ++i)
    lines.push_back(first + i * pitch);
  return lines;
}

}  // namespace

std::vector<CellPlaces> find_tile_lines(const Photo& photo) {
  // The search takes the square of the length.
  constexpr int kLongestSide = 4200;
  // A plot may stretch its squares to fill the axes.
  constexpr double kMostStretch = 6;
  if (std::max(photo.width(), photo.height()) > kLongestSide) return {};
  const Spectrum across(edges_across(photo));
  const std::vector<double> columns = grid_frequencies(across);
  if (columns.empty()) return {};
  const Spectrum down(edges_down(photo));
  const std::vector<double> rows = grid_frequencies(down);
  std::vector<Point> tried;
  std::vector<CellPlaces> grids;
  const auto add = [&](double x, double y) {
    const auto is_the_same = [&](Point other) {
      return std::abs(other.x - x) * across.length() + std::abs(other.y - y) * down.length() < 1;
    };
    if (std::max(x / y, y / x) > kMostStretch || std::ranges::any_of(tried, is_the_same) ||
        std::min(x * across.length(), y * down.length()) < kLeastTiles)
      return;
    tried.push_back({x, y});
    grids.push_back({lines_at(x, across), lines_at(y, down)});
  };
  // Most tiles are square, and the pattern on them may hide their size along one axis.
  for (const double x : columns) add(x, tuned(x, down));
  for (const double y : rows) add(tuned(y, across), y);
  for (const double y : rows) {
    for (const double x : columns) add(x, y);
  }
  return grids;
}

}  // namespace mizmaze::tracing
