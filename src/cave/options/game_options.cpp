#include "cave/options/game_options.hpp"

#include <array>
#include <cstdint>
#include <string_view>

#include "analysis/symmetry.hpp"
#include "base/limits.hpp"

namespace mizmaze {
namespace {

constexpr std::array<std::string_view, 3> kAidNames{"both", "platforms", "ladders"};

constexpr Option kSideOn{
    .name = "side-on",
    .type = OptionType::Flag,
    .help =
        "Make a level for a platform game. The start, the goal and the spots stand on ground, and "
        "platforms and ladders are added where the jump is not enough.",
};
constexpr Option kJump{
    .name = "jump",
    .type = OptionType::Integer,
    .placeholder = "CELLS",
    .default_value = "3",
    .max = limits::kLongestJump,
    .help = "How high the player jumps.",
    .applies = "with --side-on",
};
constexpr Option kJumpReach{
    .name = "reach",
    .type = OptionType::Integer,
    .placeholder = "CELLS",
    .default_value = "4",
    .max = limits::kLongestJump,
    .help = "How far a low jump carries the player. A higher one carries half as far.",
    .applies = kJump.applies,
};
constexpr Option kAids{
    .name = "aids",
    .type = OptionType::Choice,
    .default_value = "both",
    .choices = kAidNames,
    .help = "What is built where the jump is not enough.",
    .applies = kJump.applies,
};
constexpr Option kArena{
    .name = "arena",
    .type = OptionType::Integer,
    .placeholder = "2|4",
    .min = 2,
    .max = 4,
    .help = "Make a map that is the same for each of so many players, with a start for each.",
};
constexpr Option kSymmetry{
    .name = "symmetry",
    .type = OptionType::Choice,
    .default_value = "rotate",
    .choices = kSymmetryNames,
    .help = "How one player's part becomes the next. To rotate for 4, the map must be square.",
    .applies = "with --arena",
};

constexpr Option kOtherJump{
    .name = kJump.name,
    .type = OptionType::Integer,
    .placeholder = "CELLS",
    .max = kJump.max,
    .help = "How high the player jumps. Left out, as the level says.",
    .applies = "to side-on levels",
};
constexpr Option kOtherReach{
    .name = kJumpReach.name,
    .type = OptionType::Integer,
    .placeholder = "CELLS",
    .max = kJumpReach.max,
    .help = "How far a low jump carries the player, likewise.",
    .applies = kOtherJump.applies,
};

}  // namespace

OptionGroup game_options() {
  return {"Side-on levels and arenas",
          {&kSideOn, &kJump, &kJumpReach, &kAids, &kArena, &kSymmetry}};
}

void read_game(Arguments& arguments, CaveOptions& options) {
  if (arguments.has(kSideOn) && arguments.flag(kSideOn)) {
    options.side_on = SideOnOptions{
        {arguments.integer<std::uint32_t>(kJump), arguments.integer<std::uint32_t>(kJumpReach)},
        arguments.choice<Aids>(kAids)};
  }
  if (arguments.has(kArena)) {
    options.arena =
        Arena{arguments.integer<std::uint32_t>(kArena), arguments.choice<Symmetry>(kSymmetry)};
  }
}

OptionGroup other_jump_options() {
  return {"Side-on levels", {&kOtherJump, &kOtherReach}, /*transforms_cells=*/true};
}

void read_other_jump(Arguments& arguments, Jump& jump) {
  jump.height = arguments.optional_integer<std::uint32_t>(kOtherJump).value_or(jump.height);
  jump.reach = arguments.optional_integer<std::uint32_t>(kOtherReach).value_or(jump.reach);
}

}  // namespace mizmaze
