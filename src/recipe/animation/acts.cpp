#include "recipe/animation/acts.hpp"

#include <algorithm>

namespace mizmaze {

std::vector<std::uint64_t> steps_to_show(std::uint64_t steps, std::uint32_t most_frames) {
  std::vector<std::uint64_t> shown;
  if (most_frames > 1 && steps > 0) {
    // Motion stutters unless every stride is the same, so some frames may go unused.
    const std::uint64_t stride = (steps - 1) / (most_frames - 1) + 1;
    for (std::uint64_t i = 0; i <= (steps - 1) / stride; ++i) shown.push_back(i * stride);
  }
  if (most_frames > 0) shown.push_back(steps);
  return shown;
}

std::uint32_t fewest_frames(std::uint64_t steps, std::uint32_t most_frames) {
  // A stride is less than one step longer than the share of a frame.
  const std::uint64_t gaps = most_frames - 1;
  return static_cast<std::uint32_t>(std::max<std::uint64_t>(1, steps * gaps / (steps + gaps + 1)));
}

std::uint32_t frames_of(std::uint64_t steps, const Animation& animation) {
  return static_cast<std::uint32_t>(steps_to_show(steps, animation.most_frames).size());
}

void play_acts(std::span<const Act> acts, std::uint32_t most_frames, const FrameSink& sink) {
  std::uint64_t shares_left = 0;
  for (const Act& act : acts) shares_left += act.share;
  // From the end, so that what the later acts leave over goes to the earlier ones.
  std::vector<std::vector<std::uint64_t>> shown(acts.size());
  std::uint32_t count = 0;
  for (std::size_t i = acts.size(); i-- > 0;) {
    const std::uint64_t frames_left = most_frames - count;
    const std::uint64_t due = frames_left * acts[i].share / shares_left;
    shown[i] = steps_to_show(
        acts[i].steps,
        static_cast<std::uint32_t>(count == 0 ? std::max<std::uint64_t>(due, 1) : due));
    count += static_cast<std::uint32_t>(shown[i].size());
    shares_left -= acts[i].share;
  }

  std::uint32_t number = 0;
  for (std::size_t i = 0; i < acts.size(); ++i) {
    for (const std::uint64_t step : shown[i]) {
      Frame frame = acts[i].frame_at(step, shown[i].size() > 1 ? shown[i][1] : 1);
      frame.number = ++number;
      frame.count = count;
      sink(frame);
    }
  }
}

}  // namespace mizmaze
