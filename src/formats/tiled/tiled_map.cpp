#include "formats/tiled/tiled_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "analysis/level.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "formats/tiled/map_contents.hpp"
#include "formats/tiled/tile_sheet.hpp"
#include "paint/figure.hpp"

namespace mizmaze {
namespace {

constexpr std::string_view kFloorLayer = "floor";
constexpr std::string_view kWallLayer = "walls";
constexpr std::string_view kObjectLayer = "objects";
constexpr std::string_view kOutlineLayer = "outlines";

/// Tiled opens this many tiles in seconds, but stalls on 4096x4096. It counts pixels in an `int`.
constexpr std::uint64_t kMostTiles = 5'000'000;
constexpr std::uint64_t kLongestSide = std::numeric_limits<std::int32_t>::max();

void check_size(Size size, std::uint32_t tile) {
  if (size.area() <= kMostTiles &&
      std::uint64_t{std::max(size.width, size.height)} * tile <= kLongestSide) {
    return;
  }
  throw bad_input(
      "a map of {}x{} tiles is too large for Tiled; the limit is {} tiles, and {} pixels a side\n"
      "use a smaller --size, or write csv",
      size.width, size.height, with_commas(kMostTiles), with_commas(kLongestSide));
}

std::uint32_t tile_of_kept_sheet(const InputFile& file) {
  try {
    return read_tile_sheet(file, {}).size.width / blob::kSheet.width;
  } catch (const Error&) {
    throw bad_input("{} is in the way of the map's sheet, and is no PNG of 12x4 tiles; move it",
                    file.name);
  }
}

/// Each tile plus `first_id`, and a comma.
std::string id_list(std::span<const blob::Tile> tiles, int first_id) {
  std::string list;
  for (const blob::Tile tile : tiles) {
    const fmt::format_int digits(tile + first_id);
    list.append(digits.data(), digits.size()) += ',';
  }
  return list;
}

}  // namespace

MapEnds ends_in_tiles(const Figure& figure, const Context& context) {
  MapEnds ends;
  if (const auto* maze = std::get_if<Maze>(&figure.subject())) {
    const auto tile = [width = maze->grid().width()](CellId cell) {
      return CellPosition{2 * (cell % width) + 1, 2 * (cell / width) + 1};
    };
    if (const auto start = maze->ends().start) ends.start = tile(*start);
    for (const CellId goal : maze->ends().goals) ends.goals.push_back(tile(goal));
  } else if (const auto* cave = std::get_if<Cave>(&figure.subject())) {
    const Style& style = figure.style();
    if (style.picked_ends == PickedEnds::DataOnly && !shows_ends(*cave, style)) return ends;
    const auto tile = [width = cave->walls.width()](CellId cell) {
      return CellPosition{cell % width, cell / width};
    };
    const Level& level = findings_of(figure, context).level;
    if (level.start) ends.start = tile(*level.start);
    if (level.goal) ends.goals.push_back(tile(*level.goal));
  }
  return ends;
}

TiledMap::TiledMap(const Figure& figure, Sink& sink, const Context& context)
    : rows(figure.subject()) {
  const std::string& name = figure.style().layer_name;
  check_layer_name(name);
  tile_layers = {{1, std::string(kFloorLayer), true},
                 {kWallLayerId, name.empty() ? std::string(kWallLayer) : name, false}};
  add_sheet(figure.style(), sink, context);
  add_object_layer(kObjectLayer);
  const MapEnds ends = ends_in_tiles(figure, context);
  if (ends.start) add_point("start", "start", ends.start->x, ends.start->y);
  for (const auto [x, y] : ends.goals) add_point("goal", "goal", x, y);
  if (!std::holds_alternative<Maze>(figure.subject()))
    add_level(findings_of(figure, context).level);
}

void TiledMap::add_sheet(const Style& style, Sink& sink, const Context& context) {
  constexpr std::string_view kSuffix = "-tiles.png";
  InputFile file = style.tile_sheet ? *style.tile_sheet : starter_sheet_file(style);
  tile = read_tile_sheet(file, style).size.width / blob::kSheet.width;
  std::optional<InputFile> old = sink.read_beside(kSuffix);
  if (old && !style.replaces_tile_sheet && old->content != file.content &&
      !is_starter_sheet(*old)) {
    tile = tile_of_kept_sheet(*old);
    remark(context,
           "kept {}, which is not the sheet that mizmaze would write; to get "
           "that one, delete it",
           old->name);
    file = *std::move(old);
  }
  check_size(rows.size(), tile);
  sheet_path = sink.write_beside(kSuffix, file.content);
  if (sheet_path.empty()) {
    sheet_path = "tiles.png";
    remark(context, "the map needs tiles.png beside it; with {}, its sheet is written too",
           phrase("saving", "-o FILE"));
  }
  // Tiled would take the start of such a name for a URL's scheme.
  if (sheet_path.find(':') != std::string::npos) sheet_path.insert(0, "./");
}

ObjectLayer& TiledMap::add_object_layer(std::string_view name) {
  return object_layers.emplace_back(ObjectLayer{static_cast<std::uint32_t>(next_layer_id()), name});
}

void TiledMap::add_point(std::string_view type, std::string name, std::uint32_t x,
                         std::uint32_t y) {
  object_layers.back().objects.push_back(
      {next_object_id++, type, std::move(name), {(x + 0.5) * tile, (y + 0.5) * tile}});
}

void TiledMap::add_level(const Level& level) {
  const std::uint32_t width = rows.size().width;
  const auto add_all = [&](std::string_view type, const std::vector<CellId>& cells) {
    for (std::size_t i = 0; i < cells.size(); ++i)
      add_point(type, fmt::format("{} {}", type, i + 1), cells[i] % width, cells[i] / width);
  };
  add_all("spot", level.spots);
  add_all("chokepoint", level.chokepoints);

  if (level.outlines.empty()) return;
  ObjectLayer& layer = add_object_layer(kOutlineLayer);
  const auto pixels = [&](double cells) { return std::round(cells * tile * 100) / 100; };
  for (const Contour& contour : level.outlines) {
    MapObject& outline = layer.objects.emplace_back(MapObject{next_object_id++, "outline"});
    for (const auto [x, y] : contour) outline.polygon.push_back({pixels(x), pixels(y)});
  }
}

void TiledMap::write_ids(const TileLayer& layer, Sink& sink, const Context& context) {
  const auto [width, height] = rows.size();
  // Floor lies under the walls too, since it shows round their edges.
  const std::string floor = id_list(std::vector(width, blob::kFloorTile), 1);
  for (std::uint32_t y = 0; y < height; ++y) {
    report(context, "writing", y, height);
    std::string line = layer.is_floor ? floor : id_list(rows.row(y), 1);
    if (y + 1 == height) line.pop_back();
    sink.write(line += '\n');
  }
}

void check_layer_name(std::string_view name) {
  if (name == kFloorLayer || name == kObjectLayer || name == kOutlineLayer)
    throw bad_input("--layer names the walls' layer, and another layer is called '{}'", name);
}

std::string wang_id(blob::Tile tile) {
  const unsigned mask = blob::kMasks.at(tile);
  if (mask == 0) return {};
  std::string id;
  for (unsigned bit = 0; bit < 8; ++bit) id += ((mask >> bit) & 1) != 0 ? "1," : "0,";
  id.pop_back();
  return id;
}

void write_tile_csv(const Figure& figure, Sink& sink, const Context& context) {
  TileRows rows(figure.subject());
  for (std::uint32_t y = 0; y < rows.size().height; ++y) {
    report(context, "writing", y, rows.size().height);
    std::string line = id_list(rows.row(y), 0);
    line.back() = '\n';
    sink.write(line);
  }
}

}  // namespace mizmaze
