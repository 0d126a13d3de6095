#include "recipe/animation/animation_options.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "recipe/animation/acts.hpp"
#include "recipe/animation/maze_animation.hpp"

namespace mizmaze {
namespace {

constexpr std::string_view kWhenAnimated = "to what is animated: here, with --solve";

constexpr Option kFrames{
    .name = "frames",
    .type = OptionType::Integer,
    .placeholder = "N",
    .min = 1,
    .max = 1000000,
    .help =
        "The most frames in a GIF or with --live; where there are more steps, they are evenly "
        "spaced. Left out, 100, or 300 for life.",
    .applies = kWhenAnimated,
};
constexpr Option kFps{
    .name = "fps",
    .type = OptionType::Number,
    .placeholder = "N",
    .min = 1,
    .max = 50,  // Browsers slow a faster GIF down to 10.
    .help = "Frames a second. Left out, 20, or 3 for cave.",
    .applies = kWhenAnimated,
};

enum class Part : std::uint8_t { All, Carving, Solving };
constexpr std::array<std::string_view, 3> kPartNames{"all", "carving", "solving"};
constexpr Option kAnimate{
    .name = "animate",
    .type = OptionType::Choice,
    .fallback = "all",
    .choices = kPartNames,
    .help = "What an animation shows: the carving and, with --solve, the solving, or one of them.",
};

Part read_part(Arguments& arguments) {
  return arguments.has(kAnimate) ? arguments.choice<Part>(kAnimate) : Part::All;
}

}  // namespace

OptionGroup animation_options() {
  return {"Animation", {&kFrames, &kFps}};
}

Animation read_pace(Arguments& arguments, Animation animation) {
  if (arguments.has(kFrames)) animation.most_frames = arguments.integer<std::uint32_t>(kFrames);
  if (arguments.has(kFps)) animation.frames_per_second = arguments.number(kFps);
  return animation;
}

OptionGroup maze_animation_options() {
  return {"Animation", {&kAnimate, &kFrames, &kFps}};
}

Animation read_maze_animation(Arguments& arguments, const MazeOptions& options,
                              const Style& style) {
  const Part part = read_part(arguments);
  if (part == Part::Solving && !style.solve) throw bad_input("--animate solving needs --solve");
  return read_pace(arguments,
                   animate_maze(part == Part::Solving ? std::nullopt : std::optional(options),
                                style.solve && part != Part::Carving));
}

std::uint32_t fewest_maze_frames(Arguments& arguments, const MazeOptions& options,
                                 std::uint64_t cells, const Animation& animation) {
  // A wall falls for each cell but the first of each region. In the other cases, too few are known
  // to.
  const bool is_carved_whole = read_part(arguments) != Part::Solving && !options.mask &&
                               !options.shape && !options.steps &&
                               options.algorithm != Algorithm::Division;
  const std::uint64_t carved = cells >> (2 * options.labyrinth);
  if (!is_carved_whole || carved <= options.regions) return 1;
  // The passages at bridges stand from the start.
  return fewest_frames((carved - options.regions) / (options.weave > 0 ? 4 : 1),
                       animation.most_frames);
}

bool is_animation_option(std::string_view name) {
  return std::ranges::count(maze_animation_options().options, name, &Option::name) > 0;
}

}  // namespace mizmaze
