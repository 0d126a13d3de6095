// Eller's rows are gathered into bands, each a small maze that repeats the last row of the one
// before. The format's own writer encodes a band, and its header and the lines that belong to the
// neighboring bands are cut off. That works for formats whose lines are all of one length.

#include "maze/streamed_maze.hpp"

#include <algorithm>
#include <array>

#include <functional>
#include "base/work.hpp"
#include "draw/style_rules.hpp"
#include "figure/figure.hpp"
#include "formats/data/netpbm.hpp"
#include "formats/data/npy.hpp"
#include "formats/embedded_recipe.hpp"
#include "grid/topology.hpp"
#include "maze/algorithms.hpp"
#include "maze/default_ends.hpp"
#include "maze/ends.hpp"
#include "maze/order.hpp"
#include "maze/tilesets/tilesets.hpp"
#include "mizmaze/eller.hpp"

namespace mizmaze {
namespace {

struct LineFormat {
  std::string_view name;
  void (*write_header)(Size blocks, std::string_view recipe, Sink& sink);
  std::size_t (*line_bytes)(std::size_t blocks);
};

constexpr std::array kLineFormats{
    LineFormat{"txt", [](Size, std::string_view, Sink&) {},
               [](std::size_t blocks) { return 2 * blocks; }},
    LineFormat{"pbm", write_pbm_header, [](std::size_t blocks) { return (blocks + 7) / 8; }},
    LineFormat{"pgm", write_pgm_header, [](std::size_t blocks) { return blocks; }},
    LineFormat{"npy",
               [](Size blocks, std::string_view, Sink& sink) { write_npy_header(blocks, sink); },
               [](std::size_t blocks) { return blocks; }},
};

const LineFormat* find_line_format(const Format& format) {
  const auto found = std::ranges::find(kLineFormats, format.name, &LineFormat::name);
  return found == kLineFormats.end() ? nullptr : found;
}

/// The rows from `top` to `bottom`, both included. `row` holds the first of them, and is left
/// holding the last.
Maze make_band(const MazeOptions& options, EndsChoice ends, std::uint32_t top, std::uint32_t bottom,
               EllerRows& rows, const BitPlane*& row) {
  Maze band(Grid({options.size.width, bottom - top + 1}, options.wrap));
  const auto copy = [&](std::uint32_t y, std::uint32_t side) {
    std::ranges::copy(row->row(side), band.passages().row(2 * (y - top) + side).begin());
  };
  copy(top, kEastEdge);
  for (std::uint32_t y = top + 1; y <= bottom; ++y) {
    copy(y - 1, kSouthEdge);
    row = &rows.next(y + 1 == options.size.height);
    copy(y, kEastEdge);
  }
  // The doors are in the first and the last line, which only the outermost bands keep.
  ends.goal.y = bottom - top;
  place_ends(band, ends);
  return band;
}

bool can_stream(const MazeOptions& options, const Style& style) {
  const bool is_whole_lattice = options.grid == GridKind::Square && options.floors == 1 &&
                                !options.mask && !options.shape && options.regions == 1 &&
                                options.surface == Surface::Flat && options.circuits.empty() &&
                                !options.picture && options.draw_with == DrawWith::Walls;
  const bool is_changed_later = percolates(options) || options.is_closed || options.weave != 0 ||
                                options.braid != 0 || options.labyrinth != 0;
  const bool is_searched = asks_anything(options.requirements) || options.is_designed ||
                           (options.ends && options.ends->rule != EndsRule::Corners &&
                            options.ends->rule != EndsRule::None);
  const bool is_plain = !style.solve && !style.numbers && style.level.spots == 0 &&
                        style.tile_widths == TileWidths() && !has_coloring(style) &&
                        !uses_tiles(style) && !style.line && style.wall_shape != WallShape::Flowing;
  return options.algorithm == Algorithm::Eller && is_whole_lattice && !is_changed_later &&
         !is_searched && !options.steps && !options.events && is_plain;
}

bool can_stream(const Format& format) {
  return find_line_format(format) != nullptr;
}

void stream_maze(const MazeOptions& options, const Style& style, const std::string& recipe,
                 const Format& format, Sink& sink, const Context& context) {
  constexpr std::uint32_t kBandCells = 1 << 16;
  constexpr std::uint32_t kFewestBandRows = 4;
  const Grid grid(options.size, options.wrap);
  check_algorithm(grid, options);
  const EndsChoice ends = options.ends ? *options.ends : default_ends(grid);
  const auto [width, height] = options.size;
  const Size blocks{2 * width + 1, 2 * height + 1};
  const LineFormat& lines = *find_line_format(format);
  const std::size_t line_bytes = lines.line_bytes(blocks.width);

  EllerRows rows({width, options.seed, options.bias, options.wrap});
  const BitPlane* row = &rows.next(height == 1);
  std::uint32_t top = 0;
  do {
    report(context, "writing", top, height);
    const std::uint32_t bottom =
        std::min(height - 1, top + std::max(kFewestBandRows, kBandCells / width));
    Maze band = make_band(options, ends, top, bottom, rows, row);
    const Figure figure = figure_with_recipe(std::move(band), style, top == 0 ? recipe : "");
    const std::string encoded = encode(figure, format.name);
    if (top == 0) lines.write_header(blocks, recipe_for(figure, format.name), sink);

    const std::size_t from_end = 2 * (bottom - top) + (top == 0 ? 3 : 1);
    const std::size_t kept = from_end - (bottom + 1 == height ? 0 : 1);
    sink.write(std::string_view(encoded).substr(encoded.size() - from_end * line_bytes,
                                                kept * line_bytes));
    top = bottom;
  } while (top + 1 < height);
}

}  // namespace

std::optional<Stream> stream_of_maze(const MazeOptions& options, const Style& style) {
  if (!can_stream(options, style)) return std::nullopt;
  return Stream{can_stream, std::bind_front(stream_maze, options)};
}

}  // namespace mizmaze
