#include "recipe/animation/automaton_animation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "grid/window.hpp"
#include "recipe/animation/acts.hpp"

namespace mizmaze {
namespace {

/// Skipping generations hides how a pattern moves, so Life gets more frames than other things.
constexpr std::uint32_t kUsualLifeFrames = 300;

/// The part of the unbounded plane that a pattern covers at any of these steps.
Bounds bounds_of_run(Pattern pattern, std::span<const std::uint64_t> steps,
                     const Context& context) {
  Position first = pattern.corner.value_or(Position{});
  Position end{first.x + pattern.cells.width(), first.y + pattern.cells.height()};
  std::uint64_t done = 0;
  for (const std::uint64_t step : steps) {
    pattern = advance(std::move(pattern), step - done, context);
    done = step;
    const Position corner = pattern.corner.value_or(first);
    first = {std::min(first.x, corner.x), std::min(first.y, corner.y)};
    end = {std::max(end.x, corner.x + pattern.cells.width()),
           std::max(end.y, corner.y + pattern.cells.height())};
  }
  return {first, limits::checked_size(end.x - first.x, end.y - first.y,
                                      "the bounding box of the animation")};
}

Pattern seen_through(const Pattern& pattern, const std::optional<Bounds>& window) {
  if (!window || !pattern.corner) return pattern;
  const Position offset{window->corner.x - pattern.corner->x, window->corner.y - pattern.corner->y};
  return {.cells = copy_window(pattern.cells, {offset, window->size}),
          .rule = pattern.rule,
          .generation = pattern.generation,
          .corner = window->corner};
}

}  // namespace

Animation animate_life(std::function<Pattern(const Context&)> make_start, std::uint64_t steps) {
  auto produce = [make_start = std::move(make_start), steps](
                     const Figure& finished, std::uint32_t most_frames, const FrameSink& sink,
                     const Context& context) {
    Pattern pattern = make_start(without_notes(context));
    std::optional<Bounds> window;
    if (pattern.corner) window = bounds_of_run(pattern, steps_to_show(steps, most_frames), context);
    std::uint64_t done = 0;
    const auto frame_at = [&](std::uint64_t step, std::uint64_t /*stride*/) {
      pattern = advance(std::move(pattern), step - done, context);
      done = step;
      return Frame{Figure(seen_through(pattern, window), finished.style()),
                   fmt::format("generation {}, population {}", with_commas(pattern.generation),
                               with_commas(pattern.cells.population()))};
    };
    play_acts(std::array{Act{.steps = steps, .frame_at = frame_at}}, most_frames, sink);
  };
  return {.produce = std::move(produce), .most_frames = kUsualLifeFrames};
}

Animation animate_elementary() {
  return {[](const Figure& finished, std::uint32_t most_frames, const FrameSink& sink,
             const Context& /*context*/) {
    const auto& whole = std::get<Elementary>(finished.subject());
    const auto frame_at = [&](std::uint64_t step, std::uint64_t /*stride*/) {
      Elementary part = whole;
      for (auto y = static_cast<std::uint32_t>(step + 1); y < part.cells.height(); ++y) {
        std::ranges::fill(part.cells.planes().front().row(y), 0);
      }
      return Frame{Figure(std::move(part), finished.style()), "generation " + with_commas(step)};
    };
    play_acts(std::array{Act{.steps = whole.cells.height() - 1, .frame_at = frame_at}}, most_frames,
              sink);
  }};
}

}  // namespace mizmaze
