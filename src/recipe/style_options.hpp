#pragma once

#include <array>
#include <optional>
#include <string_view>
#include "base/option.hpp"
#include "mizmaze/style.hpp"
#include "recipe/arguments.hpp"
#include "recipe/services.hpp"

namespace mizmaze {

inline constexpr std::array<std::string_view, 7> kColoringNames{
    "none", "tree", "longest", "flood", "distance", "region", "loop"};
inline constexpr std::array<std::string_view, 4> kShadeNames{"none", "depth", "tree", "depth,tree"};

inline constexpr std::int64_t kMostCellPixels = 4096;

inline constexpr Option kCell{
    .name = "cell",
    .type = OptionType::Length,
    .placeholder = "SIZE",
    .min = 1,
    .max = kMostCellPixels,
    .takes_pixels = true,
    .help =
        "A cell's width, not counting walls: pixels, or a length in mm, cm, in or pt. Left out, "
        "most pictures are about 600 to 1300 pixels long.",
    .serves = kForTrueSizes,
    .serves_in_pixels = {kAsPicture | kAsTiledMap | kAsTiles,
                         "pictures and tiles, while machines take a length such as 5mm"},
};

inline constexpr Option kBackground{
    .name = "background",
    .placeholder = "COLOR",
    .help = "The color of the ground: #rgb, #rrggbb, #rrggbbaa, a CSS name or transparent.",
    .serves = {kInColor | kAsTiledMap | kAsTiles | kAsModel, "pictures, tiles, glb and a terminal"},
};

inline constexpr Option kInk{
    .name = "ink",
    .placeholder = "COLOR",
    .help = "The color of plain walls and of live cells.",
    .serves = {kInColor | kAsTiledMap | kAsTiles | kAsPlot | kAsModel,
               "pictures, tiles, plots, glb and a terminal"},
};

inline constexpr Option kShade{
    .name = "shade",
    .type = OptionType::Choice,
    .default_value = "none",
    .choices = kShadeNames,
    .help = "What darkens a cell: its distance from the longest path, a low tree order, or both.",
    .applies = "to mazes and caves",
    .serves = kForColorings,
};
inline constexpr Option kRepeat{
    .name = "repeat",
    .type = OptionType::Integer,
    .placeholder = "N",
    .default_value = "1",
    .min = 1,
    .max = 1000000,
    .help = "Run through the palette N times.",
    .applies = "with --color (other than region), --shade or --wall-color",
    .serves = kForPalettes,
};

/// For caves and automata.
OptionGroup cell_style_options();
Style read_cell_style(Arguments& arguments);

std::string read_palette(Arguments& arguments, const Option& option);

/// Into one or the other, by its unit.
void read_size(Arguments& arguments, const Option& option, std::optional<std::uint32_t>& pixels,
               std::optional<double>& length);

/// The colors of ground and ink, the size of a cell, and paper and machines.
Style read_common_style(Arguments& arguments);

}  // namespace mizmaze
