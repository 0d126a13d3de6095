#include "life/view_option.hpp"

#include "base/big_numbers.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"
#include "grid/pattern.hpp"

namespace mizmaze {
namespace {

constexpr Option kView{
    .name = "view",
    .placeholder = "X,Y,WxH|all",
    .help =
        "Cut a pattern to the window with this top left cell and size. Left out, pictures "
        "leave out spaceships that have flown far; all keeps them in.",
    .applies = "to a pattern",
};

std::optional<BigBounds> parse_window(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ',');
  if (parts.size() != 3) return std::nullopt;
  const std::vector<std::string_view> sides = split(parts[2], 'x');
  const auto x = parse_big(parts[0]);
  const auto y = parse_big(parts[1]);
  const auto width = parse_big(sides.front());
  const auto height = parse_big(sides.back());
  if (sides.size() > 2 || !x || !y || !width || !height || *width < 1 || *height < 1)
    return std::nullopt;
  return BigBounds{{*x, *y}, *width, *height};
}

}  // namespace

const Option& view_option() {
  return kView;
}

Pattern View::of(Pattern pattern) const {
  if (!window) return pattern;
  if (!pattern.corner && covering(*window, extent_of(pattern)) != extent_of(pattern)) {
    throw bad_input("--view reaches outside the grid of {}x{}, whose top left cell is 0,0",
                    pattern.cells.width(), pattern.cells.height());
  }
  return cropped_to(std::move(pattern), *window);
}

Style View::applied_to(Style style, bool is_bounded) const {
  if (!is_bounded) style.view = window;
  style.shows_all = shows_all;
  return style;
}

View read_view(Arguments& arguments) {
  if (!arguments.has(kView)) return {};
  std::string text = to_lower(arguments.text(kView));
  std::erase_if(text, is_space);
  if (text == "all") {
    arguments.record(kView, text);
    return {.shows_all = true};
  }
  const std::optional<BigBounds> window = parse_window(text);
  if (!window) {
    throw bad_input(
        "--view: {} is not a window; give its top left cell and its size, as in -50,-20,100x40, or "
        "all",
        in_quotes(arguments.text(kView)));
  }
  arguments.record(
      kView, fmt::format("{},{},{}x{}", window->corner.x.to_string(), window->corner.y.to_string(),
                         window->width.to_string(), window->height.to_string()));
  return {window};
}

}  // namespace mizmaze
