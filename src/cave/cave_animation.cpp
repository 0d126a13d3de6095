#include "cave/cave_animation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>

#include "base/text.hpp"
#include "cave/first_walls.hpp"
#include "cave/side_on/side_on.hpp"
#include "draw/style_rules.hpp"
#include "recipe/acts.hpp"

namespace mizmaze {
namespace {

/// The steps from `begin` up to `end`, counted through all the passes.
std::vector<CavePass> passes_between(std::span<const CavePass> passes, std::uint64_t begin,
                                     std::uint64_t end) {
  std::vector<CavePass> part;
  std::uint64_t done = 0;
  for (const CavePass& pass : passes) {
    const std::uint64_t count =
        std::clamp(done + pass.count, begin, end) - std::clamp(done, begin, end);
    if (count > 0) part.push_back({pass.r1, pass.r2, static_cast<std::uint32_t>(count)});
    done += pass.count;
  }
  return part;
}

/// A cave that is still growing has no level to show. Its coloring only goes with the legend.
Style looks_only(const Style& style) {
  return {.cell = style.cell,
          .width = style.width,
          .color = style.legend ? style.color : Coloring::None,
          .shade = style.legend ? style.shade : Shade::None,
          .palette = has_coloring(style) ? "" : style.palette,
          .background = style.background,
          .ink = style.ink,
          .legend = style.legend,
          .look = style.look,
          .tile_sheet = style.tile_sheet};
}

}  // namespace

Animation animate_cave(const CaveOptions& options) {
  constexpr double kFramesPerSecond = 3;
  auto produce = [options](const Figure& finished, std::uint32_t most_frames, const FrameSink& sink,
                           const Context& context) {
    std::uint64_t steps = 0;
    for (const CavePass& pass : options.passes) steps += pass.count;
    CaveOptions growing{.from = first_walls(options, without_notes(context)),
                        .edge = options.edge,
                        .wrap = options.wrap,
                        .connect = Connect::None};
    Findings findings;
    if (finished.style().legend) findings.legend_source = std::make_shared<const Figure>(finished);
    std::uint64_t done = 0;
    const auto frame_at = [&](std::uint64_t step, std::uint64_t /*stride*/) {
      if (step > steps) return Frame{finished, "finished"};
      growing.passes = passes_between(options.passes, done, step);
      done = step;
      Cave cave = make_cave(growing, context);
      growing.from = cave.walls;
      if (is_stretched(options)) cave.walls = stretched(cave.walls, options.size.width);
      if (options.invert) cave.walls.invert();
      cave.is_inverted = options.invert;
      return Frame{figure_with_findings(std::move(cave), looks_only(finished.style()), findings),
                   fmt::format("step {} of {}", with_commas(step), with_commas(steps))};
    };
    play_acts(std::array{Act{.steps = steps + 1, .frame_at = frame_at}}, most_frames, sink);
  };
  return {.produce = std::move(produce), .frames_per_second = kFramesPerSecond};
}

}  // namespace mizmaze
