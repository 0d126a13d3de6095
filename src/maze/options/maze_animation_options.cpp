#include "maze/options/maze_animation_options.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "grid/tiling.hpp"
#include "maze/animation/maze_animation.hpp"
#include "recipe/acts.hpp"
#include "recipe/services.hpp"

namespace mizmaze {
namespace {

enum class AnimatedPart : std::uint8_t { All, Carving, Solving };

constexpr std::array<std::string_view, 3> kPartNames{"all", "carving", "solving"};

constexpr Option kAnimate{
    .name = "animate",
    .type = OptionType::Choice,
    .default_value = "all",
    .choices = kPartNames,
    .help = "What an animation shows: the carving and, with --solve, the solving, or one of them.",
    .serves = kForAnimations,
};

AnimatedPart read_part(Arguments& arguments) {
  return arguments.has(kAnimate) ? arguments.choice<AnimatedPart>(kAnimate) : AnimatedPart::All;
}

}  // namespace

OptionGroup maze_animation_options() {
  OptionGroup group = animation_options();
  group.options.insert(group.options.begin(), &kAnimate);
  return group;
}

Animation read_maze_animation(Arguments& arguments, const MazeOptions& options,
                              const Style& style) {
  const AnimatedPart part = read_part(arguments);
  if (part == AnimatedPart::Solving && !style.solve)
    throw bad_input("--animate solving needs --solve");
  return read_pace(
      arguments, animate_maze(part == AnimatedPart::Solving ? std::nullopt : std::optional(options),
                              style.solve && part != AnimatedPart::Carving));
}

std::uint32_t fewest_maze_frames(Arguments& arguments, const MazeOptions& options,
                                 std::uint64_t cells, const Animation& animation) {
  // A wall falls for each cell but the first of each region. In the other cases, too few are known
  // to.
  const bool is_carved_whole =
      read_part(arguments) != AnimatedPart::Solving && !options.mask && !options.shape &&
      !options.steps && options.algorithm != Algorithm::Division &&
      options.algorithm != Algorithm::Percolation && !is_irregular(options.grid) &&
      (options.labyrinth == 0 || options.grid == GridKind::Square);
  const std::uint64_t carved = cells >> (2 * options.labyrinth);
  if (!is_carved_whole || carved <= options.regions) return 1;
  // The passages at bridges stand from the start.
  return fewest_frames((carved - options.regions) / (options.weave > 0 ? 4 : 1),
                       animation.most_frames);
}

}  // namespace mizmaze
