#include "maze/options/map_options.hpp"

#include <cstdint>

namespace mizmaze {
namespace {

constexpr Option kCorridorTiles{
    .name = "corridor-tiles",
    .type = OptionType::Integer,
    .placeholder = "N",
    .default_value = "1",
    .min = 1,
    .max = 64,
    .help = "How many tiles wide a maze's corridors are in maps, npy and pictures in tiles.",
    .applies = "to mazes",
    .serves = {kAsTiledMap | kAsTiles | kAsSquares | kAsScenarios | kAsModel,
               "maps, such as tmx, tscn, glb and npy, and pictures with --autotile"},
};
constexpr Option kWallTiles{
    .name = "wall-tiles",
    .type = OptionType::Integer,
    .placeholder = "N",
    .default_value = "1",
    .min = 1,
    .max = kCorridorTiles.max,
    .help = "How many tiles thick its walls are there.",
    .applies = kCorridorTiles.applies,
    .serves = kCorridorTiles.serves,
};

}  // namespace

OptionGroup tile_width_options() {
  return {"Maze levels", {&kCorridorTiles, &kWallTiles}};
}

OptionGroup maze_level_options() {
  OptionGroup group = tile_width_options();
  group.options.insert(group.options.begin(), &kSpots);
  return group;
}

void read_maze_level(Arguments& arguments, Style& style) {
  style.level.spots = arguments.optional_integer<std::uint32_t>(kSpots).value_or(0);
  style.tile_widths = {arguments.optional_integer<std::uint32_t>(kCorridorTiles).value_or(1),
                       arguments.optional_integer<std::uint32_t>(kWallTiles).value_or(1)};
}

}  // namespace mizmaze
