#include "life/framing.hpp"

#include <algorithm>
#include <cmath>

#include "automaton/objects/living.hpp"
#include "automaton/objects/matter.hpp"
#include "base/big_numbers.hpp"
#include "base/limits.hpp"
#include "draw/raster.hpp"
#include "grid/pattern.hpp"

namespace mizmaze {
namespace {

/// Leaves out the ships only where they would shrink the rest to a fraction of the picture.
BigBounds what_matters(const Pattern& pattern, const BigBounds& whole, const Context& context) {
  constexpr int kSmallSide = 256;
  constexpr int kLeastMargin = 24;
  constexpr int kLeastGain = 2;
  const BigInt longer = std::max(whole.width, whole.height);
  const bool is_crowded = is_dense(pattern) && whole.area() < 64 * pattern.cells.population();
  if (longer <= kSmallSide || is_crowded) return whole;
  // The trails of ships matter no more than they do, but marks that the author drew are kept.
  const Pattern living = generation_of(pattern) > 0 ? without_marks(pattern) : pattern;
  const BigBounds matter = bounds_without_ships(*tree_of(living), living.rule, context);
  if (matter.width == 0) return whole;
  const BigBounds framed = with_margin(
      matter, std::max<BigInt>(std::max(matter.width, matter.height) / 8, kLeastMargin));
  return kLeastGain * std::max(framed.width, framed.height) < longer ? framed : whole;
}

}  // namespace

PlaneCamera camera_on(const BigBounds& window, Size pixels) {
  const double width = window.width.to_double();
  const double height = window.height.to_double();
  const double scale = std::max(width / pixels.width, height / pixels.height);
  return {window.corner, (width - scale * pixels.width) / 2, (height - scale * pixels.height) / 2,
          scale, pixels};
}

Size pixels_for(const BigBounds& window, std::uint32_t width) {
  const double height = std::ceil(width * (window.height.to_double() / window.width.to_double()));
  return checked_picture_size(
      width, static_cast<std::uint64_t>(std::clamp(height, 1.0, 2.0 * limits::kPictureSide)));
}

PatternFraming framing_of(const BigBounds& window, const Style& style, bool is_bounded) {
  constexpr std::uint32_t kMostWholePixels = 4096;
  constexpr double kUsualSide = 1600;
  if (style.cell || style.physical.cell) return {window};
  const BigInt longer = std::max(window.width, window.height);
  const bool can_be_whole = is_bounded || suits_dense_cells(0, window);
  const bool wants_whole = style.width
                               ? window.width <= *style.width
                               : is_bounded || style.shows_all || longer <= kMostWholePixels;
  if (can_be_whole && wants_whole) return {window};
  // A sliver, such as a row of ships, would vanish.
  constexpr int kThinnest = 8;
  BigBounds shown = window;
  if (!is_bounded && !style.view) {
    const BigInt least = longer / kThinnest;
    const BigInt more_across = std::max<BigInt>(least - window.width, 0);
    const BigInt more_down = std::max<BigInt>(least - window.height, 0);
    shown = with_margin({{window.corner.x - more_across / 2, window.corner.y - more_down / 2},
                         window.width + more_across,
                         window.height + more_down},
                        longer / 50);
  }
  const double share = shown.width.to_double() / std::max(shown.width, shown.height).to_double();
  const auto usual_width =
      static_cast<std::uint32_t>(std::max(1.0, std::floor(kUsualSide * share)));
  return {window, camera_on(shown, pixels_for(shown, style.width.value_or(usual_width)))};
}

PatternFraming frame_pattern(const Pattern& pattern, const Style& style, const Context& context) {
  if (style.view) return framing_of(*style.view, style, /*is_bounded=*/false);
  const BigBounds whole = pattern.ages ? widened({pattern.ages->corner, pattern.ages->cells.size()})
                                       : extent_of(pattern);
  const bool is_bounded = !pattern.corner;
  return framing_of(is_bounded || style.shows_all ? whole : what_matters(pattern, whole, context),
                    style, is_bounded);
}

}  // namespace mizmaze
