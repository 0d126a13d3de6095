#include "maze/options/worksheet_options.hpp"

#include <array>

#include <algorithm>
#include "base/errors.hpp"
#include "base/text.hpp"
#include "grid/shapes.hpp"
#include "maze/options/order_options.hpp"
#include "maze/options/transform_options.hpp"
#include "recipe/lengths.hpp"
#include "recipe/physical_options.hpp"
#include "recipe/services.hpp"

namespace mizmaze {

namespace {

constexpr Option kBall{
    .name = "ball",
    .type = OptionType::Length,
    .placeholder = "LENGTH",
    .min = 1,
    .help =
        "Make a flat STL a game for a ball of this diameter: with corridors that it fits, shut "
        "doors, a cup at the start and a hole at the goal.",
    .applies = "to mazes",
    .serves = kForStl,
};

}  // namespace

void read_ball(Arguments& arguments, PhysicalOptions& physical) {
  if (arguments.has(kBall)) physical.ball = parse_length(arguments.text(kBall));
}

OptionGroup physical_options_for_mazes() {
  OptionGroup group = physical_options();
  group.options.insert(std::ranges::find(group.options, &kFont) + 1, {&kWorksheet, &kWords});
  group.options.push_back(&kBall);
  return group;
}

std::vector<std::string> read_words(Arguments& arguments) {
  const std::string text = arguments.text(kWords);
  std::vector<std::string> words;
  for (const std::string_view word : split(text, ',')) words.emplace_back(trim(word));
  if (words.size() == 4) words.insert(words.end(), {WorksheetWords().name, WorksheetWords().date});
  if (words.size() == 6) return words;
  throw bad_input("--words takes four or six, as in Maze,Start,Finish,Answers,Name,Date; not {}",
                  in_quotes(text));
}

void read_worksheet(Arguments& arguments, PhysicalOptions& physical) {
  physical.worksheet = arguments.has(kWorksheet) && arguments.flag(kWorksheet);
  if (!physical.worksheet || !arguments.has(kWords)) return;
  const std::vector<std::string> words = read_words(arguments);
  if (physical.title.empty()) physical.title = words[0];
  physical.words = {words[1], words[2], words[3], words[4], words[5]};
}

bool is_new_worksheet(const Arguments& arguments) {
  return !arguments.is_redone() && arguments.has(kWorksheet) &&
         arguments.peek(kWorksheet) == "true";
}

std::optional<Size> worksheet_size(Arguments& arguments, GridKind grid, bool has_shape) {
  // By grade. A shape needs more cells to look like itself, and leaves many of them out.
  constexpr std::array<double, 4> kAcross{8, 14, 22, 32};
  constexpr std::array<double, 4> kAcrossShape{16, 22, 30, 40};
  constexpr double kPageAspect = 1.25;
  if (!is_new_worksheet(arguments)) return std::nullopt;
  const std::optional<Grade> grade = read_order(arguments).grade;
  if (!grade) return std::nullopt;
  const double across = (has_shape ? kAcrossShape : kAcross).at(static_cast<std::size_t>(*grade));
  return size_for_extent(grid, across, has_shape ? across : across * kPageAspect);
}

void preset_worksheet_ends(Arguments& arguments, const MazeOptions& options) {
  const bool is_one_disk = options.grid == GridKind::Polar && options.size.height > 1 &&
                           options.floors == 1 && options.regions == 1 && !options.mask &&
                           !options.shape && options.draw_with == DrawWith::Walls;
  if (is_one_disk && is_new_worksheet(arguments))
    arguments.preset(ends_option(), fmt::format("0,{}:0,0", options.size.height - 1));
}

}  // namespace mizmaze
