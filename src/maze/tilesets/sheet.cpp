#include "maze/tilesets/sheet.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <map>
#include <memory>
#include <utility>

#include "base/errors.hpp"
#include "base/output_limits.hpp"
#include "draw/color.hpp"
#include "maze/paint/marks.hpp"
#include "maze/paint/maze_colors.hpp"
#include "maze/paint/projection.hpp"
#include "maze/tilesets/parts.hpp"
#include "maze/tilesets/tilesets.hpp"

namespace mizmaze {
namespace {

constexpr std::uint32_t kSheetSide = 4;

/// The openings of each tile of a sheet, row by row: north is 1, east 2, south 4 and west 8.
constexpr std::array<std::uint8_t, 16> kSheetOpenings{4, 6, 14, 12, 5, 7, 15, 13,
                                                      1, 3, 11, 9,  0, 2, 10, 8};

/// For each set of openings, its tile's place in a sheet.
constexpr auto kTileFor = [] {
  std::array<std::uint8_t, kSheetOpenings.size()> places{};
  for (std::size_t place = 0; place < places.size(); ++place) {
    places[kSheetOpenings[place]] = static_cast<std::uint8_t>(place);
  }
  return places;
}();

std::uint8_t divided(std::uint64_t sum, std::uint64_t weight) {
  return static_cast<std::uint8_t>((sum + weight / 2) / weight);
}

/// Averages pixels, each counting by its opacity.
class Mixture {
 public:
  void add(Color color, std::uint64_t weight) {
    const std::uint64_t share = weight * color.alpha;
    red_ += share * color.red;
    green_ += share * color.green;
    blue_ += share * color.blue;
    opacity_ += share;
    weight_ += weight;
  }

  Color mean() const {
    if (opacity_ == 0) return kTransparent;
    return {divided(red_, opacity_), divided(green_, opacity_), divided(blue_, opacity_),
            divided(opacity_, weight_)};
  }

 private:
  std::uint64_t red_ = 0;
  std::uint64_t green_ = 0;
  std::uint64_t blue_ = 0;
  std::uint64_t opacity_ = 0;
  std::uint64_t weight_ = 0;
};

/// Each new pixel is the mean of the area that it covers, which never spans two tiles.
Image shrunk(const Image& sheet, std::uint32_t side) {
  const std::uint64_t old_side = sheet.size.width;
  // On a scale where an old pixel is `side` long, and a new one `old_side`.
  const auto shared_length = [&](std::uint64_t pixel, std::uint64_t old_pixel) {
    return std::min((pixel + 1) * old_side, (old_pixel + 1) * side) -
           std::max(pixel * old_side, old_pixel * side);
  };
  Image image{{side, side}};
  for (std::uint64_t y = 0; y < side; ++y) {
    for (std::uint64_t x = 0; x < side; ++x) {
      Mixture mixture;
      for (std::uint64_t v = y * old_side / side; v * side < (y + 1) * old_side; ++v) {
        for (std::uint64_t u = x * old_side / side; u * side < (x + 1) * old_side; ++u) {
          mixture.add(sheet.pixels[v * old_side + u], shared_length(x, u) * shared_length(y, v));
        }
      }
      image.pixels.push_back(mixture.mean());
    }
  }
  return image;
}

Color laid_over(Color color, Color below) {
  if (color.alpha == 255 || below.alpha == 0) return color;
  Mixture mixture;
  mixture.add({color.red, color.green, color.blue}, color.alpha);
  mixture.add(below, 255 - color.alpha);
  return mixture.mean();
}

/// Where a tile is transparent, the tint itself shows.
Color tinted(Color color, Color tint) {
  const Color solid = laid_over(color, kWhite);
  const auto times = [](std::uint64_t a, std::uint64_t b) { return divided(a * b, 255); };
  return {times(solid.red, tint.red), times(solid.green, tint.green), times(solid.blue, tint.blue)};
}

/// A mosaic that has no tiles yet. Small tiles are made here; large ones repeat their pixels.
Mosaic empty_mosaic(MazeFigure figure) {
  const Style& style = figure.style();
  const std::uint32_t own_tile = style.tileset_image->size.width / kSheetSide;
  const std::uint32_t tile = sheet_pitch(style);
  return {tile < own_tile ? std::make_shared<Image>(shrunk(*style.tileset_image, kSheetSide * tile))
                          : style.tileset_image,
          sheet_detail(style), tile, figure.subject().grid().width()};
}

std::uint8_t pick_tile(const BlockForm& blocks, std::uint32_t x, std::uint32_t y) {
  const bool is_absent = blocks.is_wall(2 * x + 1, 2 * y + 1);
  return is_absent ? Mosaic::kNoTile : kTileFor[tiles::openings_of(blocks, x, y).bits];
}

class SheetRows {
 public:
  SheetRows(MazeFigure figure, Mosaic mosaic, const Context& context)
      : blocks_(figure.subject()),
        colors_(figure, context),
        background_(figure.style().background.value_or(kTransparent)),
        mosaic_(std::move(mosaic)),
        tints_(mosaic_.columns) {
    mosaic_.picks.resize(mosaic_.columns);
    for (std::uint32_t pixel = 0; pixel < mosaic_.tile; ++pixel) {
      source_.push_back(mosaic_.source_of(pixel));
    }
  }

  std::uint32_t draw(std::uint32_t y, std::span<std::uint8_t> pixels) {
    const std::uint32_t within = y % mosaic_.tile;
    if (within == 0) pick_tiles(y / mosaic_.tile);
    const Image& sheet = *mosaic_.sheet;
    std::uint8_t* out = pixels.data();
    for (std::uint32_t x = 0; x < mosaic_.columns; ++x) {
      const std::uint32_t pick = mosaic_.picks[x];
      const std::size_t row = pick / kSheetSide * mosaic_.sheet_tile + source_[within];
      const std::size_t first = row * sheet.size.width + pick % kSheetSide * mosaic_.sheet_tile;
      for (const std::uint32_t column : source_) {
        Color color = pick == Mosaic::kNoTile
                          ? background_
                          : laid_over(sheet.pixels[first + column], background_);
        if (tints_[x]) color = tinted(color, *tints_[x]);
        std::memcpy(out, &color, sizeof color);
        out += sizeof color;
      }
    }
    return static_cast<std::uint32_t>(std::ranges::equal_range(source_, source_[within]).size());
  }

 private:
  void pick_tiles(std::uint32_t y) {
    for (std::uint32_t x = 0; x < mosaic_.columns; ++x) {
      const CellId cell = y * mosaic_.columns + x;
      mosaic_.picks[x] = pick_tile(blocks_, x, y);
      const bool is_marked =
          colors_.marks().is_on_solution(cell) || colors_.marks().mark_at(cell) != nullptr;
      tints_[x].reset();
      if (mosaic_.picks[x] != Mosaic::kNoTile && (is_marked || colors_.colors_cell(cell))) {
        tints_[x] = colors_.marked_block(2 * x + 1, 2 * y + 1);
      }
    }
  }

  BlockForm blocks_;
  MazeColors colors_;
  Color background_;
  /// Holds one row of tiles at a time.
  Mosaic mosaic_;
  std::vector<std::optional<Color>> tints_;
  /// `Mosaic::source_of`, as a table.
  std::vector<std::uint32_t> source_;
};

}  // namespace

Maze sheet_maze() {
  Maze maze(Grid({kSheetSide, kSheetSide}, Wrap::Torus));
  for (EdgeId cell = 0; cell < kSheetOpenings.size(); ++cell) {
    const tiles::Sides openings{kSheetOpenings[cell]};
    maze.set_open(2 * cell + kEastEdge, openings.has(East));
    maze.set_open(2 * cell + kSouthEdge, openings.has(South));
  }
  return maze;
}

void check_sheet_size(Size size, std::string_view name) {
  if (size.width == size.height && size.width != 0 && size.width % kSheetSide == 0) return;
  throw bad_input(
      "{} is {}x{} pixels, but a sheet is 4x4 square tiles: a square whose side divides by 4\n"
      "{}{} writes one to paint over",
      name, size.width, size.height,
      own_words(size.width == 3 * size.height ? "a 12x4 sheet is for --tile-sheet; " : ""),
      phrase("save a sheet", "mizmaze tileset -o sheet.png"));
}

void check_sheet(const Style& style) {
  check_sheet_size(style.tileset_image->size, "the sheet");
  if (style.tileset_image->pixels.size() != style.tileset_image->size.area()) {
    throw bad_input("the sheet's pixels do not match its size");
  }
  if (!style.tileset.empty()) throw bad_input("a style has a tileset or a sheet, but not both");
  if (style.wall || style.ink || style.wall_color != WallColoring::None) {
    throw bad_input(
        "--wall, --ink and --wall-color do not apply to a sheet, whose walls are painted in");
  }
}

std::uint32_t sheet_pitch(const Style& style) {
  return style.cell.value_or(style.tileset_image->size.width / kSheetSide);
}

std::uint32_t sheet_detail(const Style& style) {
  return std::min(sheet_pitch(style), style.tileset_image->size.width / kSheetSide);
}

Raster sheet_raster(MazeFigure figure, const Context& context) {
  Mosaic mosaic = empty_mosaic(figure);
  const Size size = tiles_picture_size(figure.subject().grid(), figure.style());
  auto draw_rows = [rows = std::make_shared<SheetRows>(figure, std::move(mosaic), context)](
                       std::uint32_t y, std::span<std::uint8_t> pixels) {
    return rows->draw(y, pixels);
  };
  return {size, PixelFormat::Rgba, {}, std::move(draw_rows)};
}

Scene sheet_scene(MazeFigure figure, const Context& context) {
  const Maze& maze = figure.subject();
  limits::check_shapes(maze.grid().cell_count());
  Mosaic mosaic = empty_mosaic(figure);
  Scene scene{tiles_picture_size(maze.grid(), figure.style()),
              figure.style().background.value_or(kTransparent)};
  const BlockForm blocks(maze);
  const MazeColors colors(figure, context);
  const double side = mosaic.tile;
  std::map<std::uint32_t, Path> tints;
  for (CellId cell = 0; cell < maze.grid().cell_count(); ++cell) {
    const std::uint32_t x = cell % mosaic.columns;
    const std::uint32_t y = cell / mosaic.columns;
    mosaic.picks.push_back(pick_tile(blocks, x, y));
    if (!maze.grid().has(cell) || !colors.colors_cell(cell)) continue;
    Color tint = colors.cell(cell);
    tint.alpha = 255;
    tints[std::bit_cast<std::uint32_t>(tint)].add_rectangle({x * side, y * side}, side, side);
  }
  scene.items.emplace_back(std::move(mosaic));
  for (auto& [tint, path] : tints) {
    scene.items.emplace_back(Fill{std::move(path), std::bit_cast<Color>(tint), true});
  }
  add_marks(scene, figure, tiles_projection(figure), context);
  return scene;
}

}  // namespace mizmaze
