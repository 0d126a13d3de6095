#include "snowflake/snowflake_animation.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "recipe/acts.hpp"

namespace mizmaze {
namespace {

/// Where ice never melts, an earlier flake is a part of the finished one.
Snowflake rewound(const Snowflake& flake, std::uint32_t step) {
  std::vector<Crystal> crystals = flake.crystals();
  for (Crystal& crystal : crystals) {
    crystal.steps = std::min(crystal.steps, step);
    for (std::size_t cell = 0; cell < crystal.frozen_at.size(); ++cell) {
      if (crystal.frozen_at[cell] <= step + 1) continue;
      crystal.frozen_at[cell] = 0;
      crystal.thickness[cell] = 0;
    }
  }
  return {flake.model(), flake.radius(), flake.seed(), std::move(crystals)};
}

}  // namespace

Animation animate_snowflake(const SnowflakeOptions& options) {
  auto produce = [options](const Figure& finished, std::uint32_t most_frames, const FrameSink& sink,
                           const Context& context) {
    const auto& flake = std::get<Snowflake>(finished.subject());
    const auto frame_at = [&](std::uint64_t step, std::uint64_t /*stride*/) {
      SnowflakeOptions shorter = options;
      shorter.steps = static_cast<std::uint32_t>(step);
      return Frame{Figure(flake.model() == SnowflakeModel::Hao ? make_snowflake(shorter, context)
                                                               : rewound(flake, *shorter.steps),
                          finished.style()),
                   "step " + with_commas(step)};
    };
    const std::uint32_t steps =
        std::ranges::max_element(flake.crystals(), {}, &Crystal::steps)->steps;
    play_acts(std::array{Act{.steps = steps, .frame_at = frame_at}}, most_frames, sink);
  };
  return {.produce = std::move(produce)};
}

}  // namespace mizmaze
