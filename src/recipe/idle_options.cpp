// Which outputs each option serves. An option that is not listed shapes the cells, and serves all.

#include "recipe/idle_options.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/text.hpp"
#include "base/work.hpp"
#include "paint/style_rules.hpp"

namespace mizmaze {
namespace {

using OutputKinds = unsigned;

constexpr OutputKinds kAsPng = 1 << 0;
constexpr OutputKinds kAsGif = 1 << 1;
constexpr OutputKinds kAsSvg = 1 << 2;
constexpr OutputKinds kAsPdf = 1 << 3;
constexpr OutputKinds kAsTerminal = 1 << 4;
constexpr OutputKinds kAsText = 1 << 5;
constexpr OutputKinds kAsJson = 1 << 6;
constexpr OutputKinds kAsTiledMap = 1 << 7;
constexpr OutputKinds kAsTiles = 1 << 8;
constexpr OutputKinds kAsPlot = 1 << 9;
constexpr OutputKinds kAsColoredPlot = 1 << 10;
constexpr OutputKinds kAsCut = 1 << 11;
constexpr OutputKinds kAsStl = 1 << 12;
constexpr OutputKinds kAsScen = 1 << 13;
constexpr OutputKinds kAsTokens = 1 << 14;
/// Whatever is laid out on paper, by its nature or by `--paper`.
constexpr OutputKinds kOnPaper = 1 << 15;

constexpr OutputKinds kAsPicture = kAsPng | kAsGif | kAsSvg | kAsPdf;
constexpr OutputKinds kInColor = kAsPicture | kAsTerminal;
constexpr OutputKinds kForMachines = kAsPlot | kAsCut | kAsStl;

struct Service {
  /// With spaces between them. A size is listed with its kind of unit.
  std::string_view options;
  OutputKinds outputs;
  /// Completes "it is for ...".
  std::string_view audience;
};

constexpr auto kServices = std::to_array<Service>({
    {"solve", kInColor | kAsText | kAsJson | kAsPlot | kAsCut | kAsTokens,
     "pictures, txt and json"},
    {"numbers", kInColor | kAsText | kAsJson, "pictures, txt and json"},
    {"color shade", kInColor | kAsJson | kAsColoredPlot,
     "pictures, json, a terminal and a maze's plot"},
    {"wall-color", kInColor | kAsJson, "pictures, json and a terminal"},
    {"palette repeat", kInColor | kAsColoredPlot, "pictures, a terminal and a maze's plot"},
    {"wall-palette legend", kInColor, "pictures and a terminal"},
    {"background", kInColor | kAsTiledMap | kAsTiles, "pictures, tiles and a terminal"},
    {"ink", kInColor | kAsTiledMap | kAsTiles | kAsPlot, "pictures, tiles, plots and a terminal"},
    {"tileset plot", kAsPicture, "pictures: png, gif, svg and pdf"},
    {"look", kAsPicture | kForMachines, "pictures and machines"},
    {"spots chokepoints", kInColor | kAsText | kAsJson | kAsTiledMap,
     "shaded and flat pictures, txt, json, tmx and tmj"},
    {"outlines", kAsPicture | kAsJson | kAsTiledMap, "shaded and flat pictures, json, tmx and tmj"},
    {"cell:px", kAsPicture | kAsTiledMap | kAsTiles,
     "pictures and tiles, while machines take a length such as 5mm"},
    {"wall:px", kAsPicture, "pictures, while machines take a length such as 2mm"},
    {"width:px", kAsPng | kAsGif | kAsSvg,
     "png, gif and svg, while paper and machines take a length such as 10cm"},
    {"cell:mm wall:mm width:mm", kAsPng | kAsSvg | kAsPdf | kForMachines,
     "png, svg, pdf and stl, while gif and tiles take pixels"},
    {"paper", kOnPaper, "pdf, png and svg"},
    {"orientation margin", kOnPaper, "pdf and plots, or with --paper for png and svg"},
    {"title font worksheet words", kAsPdf, "pdf"},
    {"machine kerf plate", kAsPlot | kAsCut, "svg"},
    {"pens", kAsColoredPlot, "the svg of a maze with --color or --shade"},
    {"wall-height base", kAsStl, "stl"},
    {"layer", kAsTiledMap, "tmx and tmj"},
    {"tile-sheet", kAsTiledMap | kAsTiles, "tmx, tmj, png and gif"},
    {"autotile", kAsTiledMap | kAsTiles, "png and gif"},
    {"scenarios", kAsScen, "scen"},
});

OutputKinds kinds_of(std::string_view format, const Style& style, bool is_maze) {
  constexpr auto kByFormat = std::to_array<std::pair<std::string_view, OutputKinds>>({
      {"gif", kAsGif},
      {"pdf", kAsPdf | kOnPaper},
      {"ansi", kAsTerminal},
      {"txt", kAsText},
      {"blocks", kAsText},
      {"box", kAsText},
      {"json", kAsJson},
      {"tmx", kAsTiledMap},
      {"tmj", kAsTiledMap},
      {"stl", kAsStl},
      {"scen", kAsScen},
      {"tokens", kAsTokens},
  });
  const PhysicalOptions& physical = style.physical;
  const OutputKinds paper = physical.paper ? kOnPaper : 0;
  if (style.tile_sheet && (format == "png" || format == "gif")) return kAsTiles;
  if (format == "png") return kAsPng | paper;
  if (format == "svg" && physical.machine == Machine::Plotter)
    return kAsPlot | kOnPaper | (is_maze && has_cell_coloring(style) ? kAsColoredPlot : 0);
  if (format == "svg") return (physical.machine == Machine::Laser ? kAsCut : kAsSvg) | paper;
  for (const auto& [name, kinds] : kByFormat) {
    if (name == format) return kinds;
  }
  return 0;
}

std::string output_name(std::string_view format, OutputKinds kinds) {
  if ((kinds & kAsPlot) != 0) return "this plot";
  if ((kinds & kAsCut) != 0) return "a laser cut";
  if (kinds == kAsTiles) return fmt::format("a {} in tiles", format);
  return kinds == kAsTerminal ? "a terminal" : std::string(format);
}

const Service* service_of(std::string name, const std::string& value, bool is_maze) {
  // This also shows a cave's start and goal, wherever spots do.
  if (!is_maze && name == "color" && value == "distance") name = "spots";
  if (value == "false" || value == "none" || (name == "tileset" && value == "lines"))
    return nullptr;
  if (name == "cell" || name == "wall" || name == "width")
    name += value.ends_with("px") || parse_number(value) ? ":px" : ":mm";
  for (const Service& service : kServices) {
    if (std::ranges::count(split(service.options, ' '), name) > 0) return &service;
  }
  return nullptr;
}

}  // namespace

void remark_on_idle_options(std::span<const std::pair<std::string, std::string>> options,
                            std::span<const std::string_view> formats, const Style& style,
                            bool is_maze, const Context& context) {
  OutputKinds asked = 0;
  std::vector<std::string> names;
  for (const std::string_view format : formats) {
    const OutputKinds kinds = kinds_of(format, style, is_maze);
    asked |= kinds;
    if (std::string name = output_name(format, kinds); std::ranges::count(names, name) == 0)
      names.push_back(std::move(name));
  }
  const std::string outputs =
      list_alternatives(std::vector<std::string_view>(names.begin(), names.end()));
  for (auto option = options.begin(); option != options.end(); ++option) {
    // Of an option that is given twice, the last value counts.
    const auto is_same = [&](const auto& later) { return later.first == option->first; };
    if (std::any_of(option + 1, options.end(), is_same)) continue;
    if (option->first == "layer" && style.map_source) continue;
    const Service* service = service_of(option->first, to_lower(trim(option->second)), is_maze);
    if (service == nullptr || (service->outputs & asked) != 0) continue;
    remark(context, "--{} has no effect on {}; it is for {}", option->first, outputs,
           own_words(service->audience));
  }
}

}  // namespace mizmaze
