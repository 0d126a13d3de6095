#include "recipe/style_options.hpp"

#include <array>

#include "base/errors.hpp"
#include "draw/color_names.hpp"
#include "draw/style_rules.hpp"
#include "recipe/lengths.hpp"
#include "recipe/physical_options.hpp"
#include "recipe/services.hpp"

namespace mizmaze {
namespace {

constexpr Option kPen{
    .name = "wall",
    .type = OptionType::Length,
    .placeholder = "LENGTH",
    .min = 1,
    .help = "The width of a plotter's pen. Left out, 0.4mm.",
    .serves = kForTrueSizes,
};

constexpr Option kStatePalette{
    .name = "palette",
    .placeholder = "NAME|COLORS",
    .help =
        "Colors such as navy,#fc0, or a palette such as ember, lagoon or gray. Empty cells take "
        "the first color, walls and live cells the last, and dying cells those between.",
    .serves = kForPalettes,
};

std::optional<Color> read_color(Arguments& arguments, const Option& option) {
  if (!arguments.has(option)) return std::nullopt;
  return parse_color(arguments.text(option), compose("--{}", option.name));
}

}  // namespace

std::string read_palette(Arguments& arguments, const Option& option) {
  if (!arguments.has(option)) return {};
  std::string text = arguments.text(option);
  if (text.empty()) throw bad_input("--{} needs a palette's name, or colors", option.name);
  return text;
}

void read_size(Arguments& arguments, const Option& option, std::optional<std::uint32_t>& pixels,
               std::optional<double>& length) {
  if (!arguments.has(option)) return;
  length = parse_length(arguments.text(option));
  if (!length) pixels = arguments.integer<std::uint32_t>(option);
}

Style read_common_style(Arguments& arguments) {
  Style style{.background = read_color(arguments, kBackground), .ink = read_color(arguments, kInk)};
  read_physical(arguments, style);
  read_size(arguments, kCell, style.cell, style.physical.cell);
  return style;
}

OptionGroup cell_style_options() {
  return {"Picture", {&kStatePalette, &kBackground, &kInk, &kCell, &kPen}};
}

Style read_cell_style(Arguments& arguments) {
  Style style = read_common_style(arguments);
  style.palette = read_palette(arguments, kStatePalette);
  // A recipe that is redone for another machine leaves its pen behind.
  if (arguments.is_given(kPen) ||
      (arguments.has(kPen) && style.physical.machine == Machine::Plotter)) {
    style.physical.wall = parse_length(arguments.text(kPen));
    if (!style.physical.wall || style.physical.machine != Machine::Plotter)
      throw bad_input(
          "--wall applies only to mazes, or as a pen such as 0.5mm with --machine plotter");
  }
  check_colors(style, false);
  return style;
}

}  // namespace mizmaze
