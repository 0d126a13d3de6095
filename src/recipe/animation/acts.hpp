#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "base/without_notes.hpp"
#include "paint/figure.hpp"

namespace mizmaze {

/// A stretch of an animation in which one thing happens, step by step.
struct Act {
  std::uint64_t steps = 0;
  /// Its part of the frames, against the other acts'.
  std::uint32_t share = 1;
  /// The frame after so many steps, of which `stride` pass from one frame to the next. It is called
  /// for rising steps, so it may keep state.
  std::function<Frame(std::uint64_t step, std::uint64_t stride)> frame_at;
};

/// The steps to show: evenly spaced from 0, and then the last.
std::vector<std::uint64_t> steps_to_show(std::uint64_t steps, std::uint32_t most_frames);

/// How many those are.
std::uint32_t frames_of(std::uint64_t steps, const Animation& animation);
/// The fewest that they can be, for at least so many steps.
std::uint32_t fewest_frames(std::uint64_t steps, std::uint32_t most_frames);

/// Shares out the frames, and plays the acts in turn. The last act always gets a frame.
void play_acts(std::span<const Act> acts, std::uint32_t most_frames, const FrameSink& sink);

}  // namespace mizmaze
