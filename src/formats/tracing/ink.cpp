#include "formats/tracing/ink.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <utility>

#include "formats/tracing/filters.hpp"
#include "formats/tracing/pieces.hpp"
#include "formats/tracing/quantile.hpp"

namespace mizmaze::tracing {
namespace {

/// What a pixel lacks of the ground's red, green and blue. Blur and a pen's pressure change only
/// its length, so its direction tells which ink it is.
using Lack = std::array<float, 3>;

float dot(const Lack& a, const Lack& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

Lack direction_of(const Lack& lack) {
  const float length = std::max(std::sqrt(dot(lack, lack)), 1e-6F);
  return {lack[0] / length, lack[1] / length, lack[2] / length};
}

/// The square of what is left of a lack when as much of that ink as fits is taken away.
float squared_remainder(const Lack& lack, const Lack& direction) {
  const float along = std::max(dot(lack, direction), 0.0F);
  return dot(lack, lack) - along * along;
}

bool is_other_ink(const Lack& lack, const Lack& direction) {
  constexpr float kLeastSine = 0.19F;
  constexpr float kLeastDifference = 24;
  return squared_remainder(lack, direction) >
         std::max(kLeastSine * kLeastSine * dot(lack, lack), kLeastDifference * kLeastDifference);
}

Lack black_ink_on(const Ground& ground) {
  return direction_of({static_cast<float>(ground.color[0]), static_cast<float>(ground.color[1]),
                       static_cast<float>(ground.color[2])});
}

/// The picture as it would be in even light.
class EvenLight {
 public:
  EvenLight(const Photo& photo, const BytePlane& lightness, const Ground& ground)
      : photo_(photo), ground_(ground) {
    constexpr int kWindowsAcross = 7;
    const int radius = std::max(4, lightness.box().longer_side() / (2 * kWindowsAcross));
    light_ = ground.is_even ? BytePlane(lightness.width, lightness.height,
                                        static_cast<std::uint8_t>(ground.lightness))
                            : without_valleys(lightness, radius);
    // No shadow is darker than this. What is darker is solid ink, or the table.
    const int deepest_shadow = std::max(1, ground.lightness * 3 / 10);
    for (int light = 0; light < std::ssize(gains_); ++light) {
      gains_[light] = static_cast<float>(ground.lightness) /
                      static_cast<float>(std::max(light, deepest_shadow));
    }
  }

  Lack lack_at(std::size_t index) const {
    const float gain = gains_[light_.values[index]];
    const auto lack = [&](std::size_t i) {
      return static_cast<float>(ground_.color[i]) -
             gain * static_cast<float>(photo_.channels[i].values[index]);
    };
    return {lack(0), lack(1), lack(2)};
  }

 private:
  const Photo& photo_;
  const Ground& ground_;
  BytePlane light_;
  std::array<float, 256> gains_{};
};

/// Whether the pixel is strong ink with bare ground near it, so that lines count by their length
/// and solid areas hardly at all.
bool is_in_a_line(const Ink& ink, Pixel pixel, int least) {
  const int own = ink.strength[pixel];
  if (own < least || 5 * own < 4 * ink.peak[pixel]) return false;
  return std::ranges::any_of(kSideSteps, [&](Pixel step) {
    const Pixel beyond{pixel.x + 3 * step.x, pixel.y + 3 * step.y};
    return ink.strength.has(beyond) && 2 * ink.strength[beyond] < own;
  });
}

void measure_levels(Ink& ink, const Ground& ground) {
  ink.peak = local_maximum(ink.strength, 2);
  std::vector<int> all;
  sample_tiles(ground.tiles,
               [&](Pixel pixel, const PixelBox&) { all.push_back(ink.strength[pixel]); });
  ink.bare = quantile(all, 0.4 * ground.share);
  ink.noise = ink.bare + 4 * (ink.bare - quantile(all, 0.08 * ground.share)) + 10;
  const int least = std::max(ink.noise, (2 * ink.bare + quantile(all, 0.99)) / 3);
  std::vector<int> lines;
  sample_tiles(ground.tiles, [&](Pixel pixel, const PixelBox&) {
    if (is_in_a_line(ink, pixel, least)) lines.push_back(ink.strength[pixel]);
  });
  ink.full = std::max(quantile(lines, 0.6), ink.noise);
}

/// Black, if a fair share of the lines are; else the color that most have.
Lack ink_of_walls(const Ink& ink, const EvenLight& light, const Ground& ground) {
  std::vector<Lack> samples;
  sample_tiles(ground.tiles, [&](Pixel pixel, const PixelBox&) {
    if (is_in_a_line(ink, pixel, (ink.bare + ink.full) / 2))
      samples.push_back(light.lack_at(ink.strength.index_of(pixel)));
  });
  const auto following = [&](const Lack& direction) {
    return std::ranges::count_if(samples,
                                 [&](const Lack& lack) { return !is_other_ink(lack, direction); });
  };
  Lack best = black_ink_on(ground);
  if (std::ptrdiff_t most = following(best); 10 * most < 3 * std::ssize(samples)) {
    constexpr std::size_t kTrials = 32;
    for (std::size_t i = 0; i < kTrials; ++i) {
      const Lack trial = direction_of(samples[i * samples.size() / kTrials]);
      if (const std::ptrdiff_t count = following(trial); count > most) {
        most = count;
        best = trial;
      }
    }
  }
  Lack sum = best;
  for (const Lack& lack : samples) {
    if (!is_other_ink(lack, best)) std::ranges::transform(sum, lack, sum.begin(), std::plus());
  }
  return direction_of(sum);
}

BytePlane red_pixels(const Photo& photo, bool is_inverted) {
  constexpr int kLeastRedness = 35;
  BytePlane chosen(photo.width(), photo.height());
  const std::span values(chosen.values);
  const std::span red(photo.channels[0].values);
  const std::span green(photo.channels[1].values);
  const int sign = is_inverted ? -1 : 1;
  for (std::size_t i = 0; i < values.size(); ++i)
    values[i] = sign * (red[i] - green[i]) > kLeastRedness ? 1 : 0;
  return chosen;
}

bool is_compact(const Piece& piece, const PixelBox& picture) {
  return 4 * piece.box.longer_side() <= picture.longer_side() &&
         piece.box.longer_side() <= 3.5 * piece.box.shorter_side() &&
         piece.area >= 0.25 * piece.box.area();
}

/// All that has one hue.
class Kin {
 public:
  void add(const Piece& piece, const PixelBox& picture) {
    const bool is_surroundings = 2 * piece.box.longer_side() > picture.shorter_side() &&
                                 piece.box.overlap(picture.grown(-1)).area() < piece.box.area();
    const bool is_title_bar = 2 * piece.box.width() > picture.width() &&
                              piece.box.width() > 4 * piece.box.height() &&
                              piece.area > 0.8 * piece.box.area();
    if (is_surroundings || is_title_bar) return;
    if (is_compact(piece, picture)) patches_.push_back(piece.area);
    area_ += piece.area;
    perimeter_ += piece.perimeter;
  }

  void finish() {
    constexpr std::size_t kMany = 6;
    std::ranges::sort(patches_, std::greater());
    common_patch_ = patches_.size() >= kMany ? patches_[kMany - 1] : 0;
  }

  /// JPEG breaks the color of thin lines into bits, walls cut up a colored floor, and a path may be
  /// dotted.
  bool hides(const Piece& piece) const {
    const bool is_as_thin = piece.area * perimeter_ < 1.5 * area_ * piece.perimeter;
    return (area_ > 6 * piece.area && is_as_thin) || piece.area < 2.5 * common_patch_;
  }

 private:
  double area_ = 0;
  double perimeter_ = 0;
  std::vector<double> patches_;
  double common_patch_ = 0;
};

/// JPEG's fringes beside walls can join a dot, and pull its center into the next cell. So a ragged
/// blot gives way to its most colorful part, if that is solid.
Blot without_fringes(Blot blot, const BytePlane& tinted, std::uint8_t hue, const EvenLight& light,
                     const Lack& walls) {
  if (blot.fill >= Blot::kLeastSolidFill) return blot;
  const auto color_at = [&](Pixel pixel) {
    return tinted[pixel] == hue ? squared_remainder(light.lack_at(tinted.index_of(pixel)), walls)
                                : 0;
  };
  float most = 0;
  for_each_pixel(blot.box, [&](Pixel pixel) { most = std::max(most, color_at(pixel)); });
  PixelBox core;
  double area = 0;
  for_each_pixel(blot.box, [&](Pixel pixel) {
    if (3 * color_at(pixel) < most) return;
    core.include(pixel);
    ++area;
  });
  if (area >= Blot::kLeastSolidFill * core.area() && 4 * area >= blot.fill * blot.box.area()) {
    blot.box = core;
    blot.fill = area / core.area();
  }
  return blot;
}

/// The dots that a drawn solution of their own color runs into.
std::vector<Blot> dots_on_line(const Pieces& pieces, std::uint32_t index) {
  constexpr double kLeastSlenderness = 15;
  constexpr std::size_t kMostDots = 2;
  const Piece& line = pieces.list[index];
  const double thickness = 2 * line.area / line.perimeter;
  if (line.box.longer_side() < kLeastSlenderness * thickness) return {};
  const int radius = static_cast<int>(thickness) + 1;
  const PixelBox frame = line.box.grown(1);
  BytePlane drawn(frame.width(), frame.height());
  for (const PieceRun& run : pieces.runs) {
    if (run.piece == index)
      std::fill_n(&drawn[{run.begin - frame.left, run.y - frame.top}], run.end - run.begin, 1);
  }
  std::vector<Blot> dots;
  for (const Piece& dot :
       Pieces(without_ridges(std::move(drawn), radius), Touching::BySides).list) {
    const PixelBox& box = dot.box;
    dots.push_back({{box.left + frame.left, box.top + frame.top, box.right + frame.left,
                     box.bottom + frame.top},
                    static_cast<Hue>(line.value),
                    dot.area / box.area()});
  }
  return dots.size() <= kMostDots && std::ranges::all_of(dots, &Blot::is_solid)
             ? dots
             : std::vector<Blot>();
}

std::vector<Blot> find_blots(const Ink& ink, const EvenLight& light, const Lack& walls,
                             const Lack& black) {
  constexpr float kLeastColor = 30;
  constexpr float kStrongColor = 50;
  const int least = std::max(ink.noise + 10, 40);
  BytePlane tinted = ink.tint;
  std::ranges::transform(tinted.values, ink.strength.values, tinted.values.begin(),
                         [&](std::uint8_t tint, std::uint8_t strength) -> std::uint8_t {
                           return strength >= least ? tint : 0;
                         });
  const Pieces pieces(tinted, Touching::ByCornersToo);
  std::vector<Lack> means(pieces.list.size());
  pieces.for_each([&](Pixel pixel, std::uint32_t piece) {
    const Lack lack = light.lack_at(tinted.index_of(pixel));
    for (std::size_t i = 0; i < lack.size(); ++i)
      means[piece][i] += lack[i] / static_cast<float>(pieces.list[piece].area);
  });
  std::array<Kin, static_cast<std::size_t>(Hue::Gray) + 1> by_hue;
  for (const Piece& piece : pieces.list) by_hue.at(piece.value).add(piece, tinted.box());
  for (Kin& kin : by_hue) kin.finish();
  std::vector<Blot> blots;
  for (std::size_t i = 0; i < pieces.list.size(); ++i) {
    const Piece& piece = pieces.list[i];
    if (!is_compact(piece, tinted.box()) || by_hue.at(piece.value).hides(piece)) continue;
    const float color = std::sqrt(std::max(
        0.0F, std::min(squared_remainder(means[i], walls), squared_remainder(means[i], black))));
    const bool is_black = color < kLeastColor;
    if (is_black && dot(means[i], black) < static_cast<float>(ink.full)) continue;
    const Blot blot{piece.box, is_black ? Hue::Gray : static_cast<Hue>(piece.value),
                    piece.area / piece.box.area(), !is_black && color < kStrongColor};
    blots.push_back(without_fringes(blot, tinted, piece.value, light, walls));
  }
  if (pieces.list.empty()) return blots;
  const auto longest = std::ranges::max_element(pieces.list, {}, &Piece::perimeter);
  const Piece& line = *longest;
  if (!is_compact(line, tinted.box()) && static_cast<Hue>(line.value) != Hue::Gray)
    std::ranges::copy(
        dots_on_line(pieces, static_cast<std::uint32_t>(longest - pieces.list.begin())),
        std::back_inserter(blots));
  return blots;
}

}  // namespace

Ink ink_by_color(const Photo& photo, const BytePlane& lightness, const Ground& ground,
                 bool is_inverted) {
  const EvenLight light(photo, lightness, ground);
  Ink ink{.strength = BytePlane(photo.width(), photo.height())};
  for (std::size_t i = 0; i < ink.strength.values.size(); ++i) {
    const Lack lack = light.lack_at(i);
    const float most = std::max({std::abs(lack[0]), std::abs(lack[1]), std::abs(lack[2])});
    ink.strength.values[i] = static_cast<std::uint8_t>(std::min(most, 255.0F));
  }
  measure_levels(ink, ground);
  const Lack walls = ink_of_walls(ink, light, ground);
  ink.tint = BytePlane(photo.width(), photo.height());
  for (std::size_t i = 0; i < ink.tint.values.size(); ++i) {
    if (ink.strength.values[i] < ink.noise || !is_other_ink(light.lack_at(i), walls)) continue;
    const auto channel = [&](std::size_t which) {
      const int value = photo.channels[which].values[i];
      return is_inverted ? 255 - value : value;
    };
    ink.tint.values[i] = static_cast<std::uint8_t>(hue_of(channel(0), channel(1), channel(2)));
  }
  ink.redness = red_pixels(photo, is_inverted);
  ink.blots = find_blots(ink, light, walls, black_ink_on(ground));
  return ink;
}

Ink ink_without_colors(const Photo& photo, const BytePlane& lightness, const Ground& ground) {
  const EvenLight light(photo, lightness, ground);
  const Lack black = black_ink_on(ground);
  Ink ink{.strength = BytePlane(photo.width(), photo.height()),
          .tint = BytePlane(photo.width(), photo.height())};
  BytePlane colored = ink.tint;
  for (std::size_t i = 0; i < colored.values.size(); ++i) {
    const Lack lack = light.lack_at(i);
    colored.values[i] = is_other_ink(lack, black) ? 1 : 0;
    ink.strength.values[i] =
        static_cast<std::uint8_t>(std::clamp(std::ranges::min(lack), 0.0F, 255.0F));
  }
  std::ranges::transform(ink.strength.values, local_maximum(std::move(colored), 1).values,
                         ink.strength.values.begin(),
                         [](std::uint8_t strength, std::uint8_t is_colored) -> std::uint8_t {
                           return is_colored != 0 ? 0 : strength;
                         });
  measure_levels(ink, ground);
  return ink;
}

Ink ink_by_ridges(const BytePlane& lightness, const Ground& ground) {
  constexpr int kWindowsAcross = 70;
  const int radius = std::max(3, lightness.box().longer_side() / (2 * kWindowsAcross));
  Ink ink{.strength = without_valleys(lightness, radius),
          .tint = BytePlane(lightness.width, lightness.height)};
  const int darkest_floor = std::max(1, ground.lightness / 4);
  std::ranges::transform(
      ink.strength.values, lightness.values, ink.strength.values.begin(), [&](int beside, int own) {
        return static_cast<std::uint8_t>(255 * (beside - own) / std::max(beside, darkest_floor));
      });
  measure_levels(ink, ground);
  return ink;
}

BytePlane lines_in(const Ink& ink, double level, Colors colors) {
  const int least = std::max(ink.noise, ink.bare + static_cast<int>(level * (ink.full - ink.bare)));
  const std::uint8_t bar = colors == Colors::All ? 0 : 255;
  BytePlane lines(ink.strength.width, ink.strength.height);
  const std::span strength(ink.strength.values);
  const std::span peak(ink.peak.values);
  const std::span unwanted(colors == Colors::AllButRed ? ink.redness.values : ink.tint.values);
  const std::span values(lines.values);
  const int bare = ink.bare;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const int above_edge = 16 * (strength[i] - bare) - 7 * (peak[i] - bare);
    const int barred = unwanted[i] & bar;
    values[i] = std::min({strength[i] - least, above_edge, -barred}) >= 0 ? 1 : 0;
  }
  return lines;
}

}  // namespace mizmaze::tracing
