#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "draw/style_rules.hpp"
#include "maze/maze_operations.hpp"
#include "maze/options/maze_style_options.hpp"
#include "maze/tilesets/sheet.hpp"
#include "maze/tilesets/tilesets.hpp"
#include "recipe/operation.hpp"
#include "recipe/style_options.hpp"

namespace mizmaze {
namespace {

/// A maze's options, without those that would not look the same from tile to tile.
OptionGroup sheet_options() {
  static constexpr std::array<std::string_view, 5> kNames{"tileset", "cell", "wall", "background",
                                                          "ink"};
  OptionGroup group = maze_style_options();
  std::erase_if(group.options,
                [](const Option* option) { return std::ranges::count(kNames, option->name) == 0; });
  return group;
}

Plan plan_tileset_command(Arguments& arguments) {
  Style style = read_maze_style(arguments);
  if (!style.cell && !style.tileset_image) style.cell = usual_sheet_cell(style);
  if (sets_a_size(style.physical))
    throw bad_input(
        "a sheet's tiles are measured in pixels; give --cell and --wall without a unit");
  if (!is_seen_from_above(style)) {
    throw bad_input("--tileset {} has no square tiles to make a sheet of; use another",
                    style.tileset);
  }
  return {[](const Context& /*context*/) { return sheet_maze(); }, style};
}

}  // namespace

const Operation& tileset_operation() {
  static const Operation operation{
      .command =
          {
              .name = "tileset",
              .summary = "Write a sheet of tiles to paint over",
              .description = "Draws the 16 tiles that a maze is made of, as a sheet of 4x4. Paint "
                             "over it, and "
                             "give it to maze as --tileset FILE.",
              .groups = {sheet_options()},
              .examples =
                  {
                      {"-o sheet.png", "Plain walls"},
                      {"--tileset pipes --cell 32 -o sheet.png", "Pipes, on tiles of 32 pixels"},
                  },
          },
      .plan = plan_tileset_command,
  };
  return operation;
}

}  // namespace mizmaze
