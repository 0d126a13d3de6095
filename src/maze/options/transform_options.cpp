#include "maze/options/transform_options.hpp"

#include <algorithm>
#include <vector>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "maze/labyrinth.hpp"

namespace mizmaze {
namespace {

constexpr Option kWeave{
    .name = "weave",
    .type = OptionType::Number,
    .placeholder = "PERCENT",
    .default_value = "0",
    .max = 100,
    .help = "Turn this share of the straight corridor cells into bridges over another corridor.",
    .applies = "to mazes",
};
constexpr Option kBraid{
    .name = "braid",
    .type = OptionType::Number,
    .placeholder = "PERCENT",
    .default_value = "0",
    .max = 100,
    .help = "Open up this share of the dead ends, which makes loops.",
    .applies = "to mazes",
};
constexpr Option kLabyrinth{
    .name = "labyrinth",
    .type = OptionType::Integer,
    .placeholder = "N",
    .default_value = "0",
    .max = kMostLabyrinthTimes,
    .help =
        "Turn the maze into one loop without branches, of twice the width and height. Each "
        "further time doubles the size again, and the number of concentric loops.",
    .applies = "to mazes",
};
constexpr Option kEnds{
    .name = "ends",
    .placeholder = "corners|sides|varied|random|longest|contest|none|X,Y:X,Y",
    .help =
        "The start and the goal; one on the outline gets a door. sides leads from left to right, "
        "varied between doors at the top and the bottom that the seed picks, "
        "random between any two joined cells that it picks, "
        "and contest from the bottom left to the middle cells, without doors. "
        "Left out: corners, but cells far apart where --wrap brings those together, sides for "
        "joined letters, longest for --algorithm percolation, contest where a command writes maz "
        "or num, none for a labyrinth or "
        "several regions, "
        "and a file's own. Cells count from 0,0 at the top left, and "
        "a third number is the floor.",
    .applies = "to mazes and caves",
};
constexpr Option kClosed{
    .name = "closed",
    .type = OptionType::Flag,
    .help =
        "Leave no doors in the outline, so that a player cannot walk off the map. The ends stay.",
    .applies = "to mazes",
};

constexpr std::string_view kContestName = "contest";
constexpr std::string_view kVariedName = "varied";
constexpr std::string_view kRandomName = "random";

std::optional<CellAddress> parse_address(std::string_view text, std::uint32_t usual_floor) {
  std::vector<std::uint32_t> numbers;
  for (const std::string_view part : split(text, ',')) {
    const auto number = parse_integer(trim(part));
    if (!number) return std::nullopt;
    if (*number < 0 || *number > std::int64_t{limits::kSide}) {
      throw bad_input("--ends: {} lies outside the maze, whose cells count from 0,0",
                      in_quotes(text));
    }
    numbers.push_back(static_cast<std::uint32_t>(*number));
  }
  if (numbers.size() == 2) numbers.push_back(usual_floor);
  if (numbers.size() != 3) return std::nullopt;
  return CellAddress{numbers[0], numbers[1], numbers[2]};
}

EndsChoice parse_ends(std::string_view text, const MazeOptions& options) {
  if (to_lower(trim(text)) == kContestName) return {EndsRule::Contest};
  if (to_lower(trim(text)) == kVariedName) return {.rule = EndsRule::Varied, .seed = options.seed};
  if (to_lower(trim(text)) == kRandomName) return {.rule = EndsRule::Random, .seed = options.seed};
  const auto* name =
      std::ranges::find(kEndsNames.begin(), kEndsNames.end() - 1, to_lower(trim(text)));
  EndsChoice ends{.rule = static_cast<EndsRule>(name - kEndsNames.begin()), .seed = options.seed};
  if (ends.rule != EndsRule::Cells) return ends;
  const std::vector<std::string_view> cells = split(text, ':');
  const auto start = parse_address(cells.front(), 0);
  const auto goal = parse_address(cells.back(), options.floors - 1);
  if (cells.size() != 2 || !start || !goal) {
    std::vector<std::string_view> names(kEndsNames.begin(), kEndsNames.end());
    names.insert(names.end() - 1, {kContestName, kVariedName, kRandomName});
    throw bad_input("--ends: unknown value {}; {}", in_quotes(text), suggest(text, names));
  }
  ends.start = *start;
  ends.goal = *goal;
  return ends;
}

}  // namespace

OptionGroup transform_options() {
  return {
      "Transforms", {&kWeave, &kBraid, &kLabyrinth, &kEnds, &kClosed}, /*transforms_cells=*/true};
}

const Option& ends_option() {
  return kEnds;
}

bool asks_for_labyrinth(const Arguments& arguments) {
  return arguments.has(kLabyrinth) && arguments.peek(kLabyrinth) != "0";
}

void read_transforms(Arguments& arguments, MazeOptions& options) {
  options.weave = arguments.number(kWeave);
  options.braid = arguments.number(kBraid);
  options.labyrinth = arguments.integer<std::uint32_t>(kLabyrinth);
  options.ends = read_ends(arguments, options);
  options.is_closed = arguments.has(kClosed) && arguments.flag(kClosed);
}

void preset_contest_ends(Arguments& arguments, const MazeOptions& options) {
  // A maze that is redone has had its ends already, and some mazes have none by default.
  if (arguments.is_redone() || arguments.has(kEnds) || options.regions > 1) return;
  if (asks_for_labyrinth(arguments)) return;
  const bool is_plain =
      options.grid == GridKind::Square && options.floors == 1 && !options.mask && !options.shape;
  if (is_plain && (arguments.writes("maz") || arguments.writes("num")))
    arguments.preset(kEnds, kContestName);
}

void drop_stale_ends(Arguments& arguments, std::span<const OptionGroup> shaping) {
  if (!arguments.is_migrated(kEnds)) return;
  const auto is_changed = [&](const Option* option) {
    return option->name != "steps" && arguments.is_changed(*option);
  };
  const bool is_another_maze =
      is_changed(&kLabyrinth) || std::ranges::any_of(shaping, [&](const OptionGroup& group) {
        return std::ranges::any_of(group.options, is_changed);
      });
  if (is_another_maze) arguments.forget(kEnds);
}

// Left out of the recipe unless chosen, so that `redo --regions 5` gets the ends that suit it.
std::optional<EndsChoice> read_ends(Arguments& arguments, const MazeOptions& options) {
  if (!arguments.has(kEnds)) return std::nullopt;
  return parse_ends(arguments.text(kEnds), options);
}

}  // namespace mizmaze
