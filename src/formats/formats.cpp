// The list of output formats, and how each is reached from a figure.

#include <algorithm>
#include <array>
#include <filesystem>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/data/csv.hpp"
#include "formats/data/json.hpp"
#include "formats/data/netpbm.hpp"
#include "formats/data/npy.hpp"
#include "formats/data/vox.hpp"
#include "formats/embedded_recipe.hpp"
#include "formats/maze/maze_text.hpp"
#include "formats/maze/micromouse.hpp"
#include "formats/maze/movingai_map.hpp"
#include "formats/maze/movingai_scenarios.hpp"
#include "formats/maze/tokens.hpp"
#include "formats/pattern/plaintext.hpp"
#include "formats/pattern/rle.hpp"
#include "formats/picture/gif.hpp"
#include "formats/picture/pixels.hpp"
#include "formats/picture/png.hpp"
#include "formats/picture/svg.hpp"
#include "formats/print/pdf.hpp"
#include "formats/print/stl.hpp"
#include "formats/print/toolpath_svg.hpp"
#include "formats/text/txt.hpp"
#include "formats/tiled/tiled_map.hpp"
#include "formats/tiled/tmj.hpp"
#include "formats/tiled/tmx.hpp"
#include "mizmaze/output.hpp"
#include "paint/paint.hpp"
#include "paint/print/true_size.hpp"
#include "paint/state_rows.hpp"

namespace mizmaze {
namespace {

void write_figure_png(const Figure& figure, Sink& sink, const Context& context) {
  constexpr double kPrintPixel = kInch / 300;
  if (!figure.style().physical.sets_a_size()) {
    write_png(pixels_of(figure, context), figure.recipe(), sink, context);
    return;
  }
  const TrueSize sized = at_true_size(figure, kPrintPixel, context);
  Raster raster = pixels_of(sized.figure, context);
  raster.millimeters_a_pixel = sized.millimeters_a_pixel;
  write_png(raster, figure.recipe(), sink, context);
}

void write_figure_gif(const Figure& figure, Sink& sink, const Context& context) {
  write_gif(figure, pixels_of, sink, context);
}

void check_has_shapes(const Figure& figure, std::string_view format) {
  if (figure.style().tile_sheet)
    throw bad_input("--autotile and --tile-sheet draw pixels; write png, not {}", format);
}

void write_figure_svg(const Figure& figure, Sink& sink, const Context& context) {
  check_has_shapes(figure, "svg");
  const Physical& physical = figure.style().physical;
  if (physical.machine != Machine::None) {
    write_toolpath_svg(figure, sink, context);
  } else if (physical.sets_a_size()) {
    const TrueSize sized = at_true_size(figure, std::nullopt, context);
    write_svg(paint_scene(sized.figure, context), figure.recipe(), sink, sized.millimeters_a_pixel);
  } else {
    write_svg(paint_scene(figure, context), figure.recipe(), sink);
  }
}

void write_figure_pdf(const Figure& figure, Sink& sink, const Context& context) {
  check_has_shapes(figure, "pdf");
  write_pages(figure, sink, context);
}

Pattern as_pattern(const Subject& subject) {
  StateRows rows(subject);
  Cells cells(rows.size());
  for (std::uint32_t y = 0; y < cells.height(); ++y) {
    std::ranges::copy(rows.bits(y), cells.planes().front().row(y).begin());
  }
  return {.cells = std::move(cells)};
}

/// Anything else is written as a Life pattern of its walls.
template <void (*kWrite)(const Pattern&, std::string_view, Sink&)>
void write_as_pattern(const Figure& figure, Sink& sink, const Context& /*context*/) {
  const std::string comment = recipe_comment(figure.recipe());
  if (const auto* pattern = std::get_if<Pattern>(&figure.subject())) {
    kWrite(*pattern, comment, sink);
    return;
  }
  kWrite(as_pattern(figure.subject()), comment, sink);
}

void write_figure_ansi(const Figure& figure, Sink& sink, const Context& context) {
  show(figure, Terminal{}, sink, context);
}

void write_figure_csv(const Figure& figure, Sink& sink, const Context& context) {
  const bool is_map = std::holds_alternative<Cave>(figure.subject()) ||
                      std::holds_alternative<Maze>(figure.subject());
  (is_map ? write_tile_csv : write_csv)(figure, sink, context);
}

constexpr std::array kFormats{
    Format{"txt", "Plain text: +---+ lines for a maze, # and . for cells", false, write_txt},
    Format{"ansi", "What a terminal shows, with its color codes", false, write_figure_ansi},
    Format{"png", "A picture, streamed at any size", true, write_figure_png},
    Format{"gif", "An animation where there is one, and else a picture", true, write_figure_gif},
    Format{"svg", "A picture made of shapes", false, write_figure_svg},
    Format{"pdf", "That picture on paper, or a worksheet", true, write_figure_pdf},
    Format{"stl", "A solid on a base, for a 3D printer", true, write_stl},
    Format{"pbm", "One black or white pixel for each npy entry", true, write_pbm},
    Format{"pgm", "One gray pixel for each npy entry", true, write_pgm},
    Format{"npy", "A NumPy array of uint8; a maze is in block form", true, write_npy},
    Format{"vox", "A cave's rock, for MagicaVoxel", true, write_vox},
    Format{"rle", "A pattern for Golly and other Life programs", false,
           write_as_pattern<write_rle>},
    Format{"cells", "A pattern as rows of . and O", false, write_as_pattern<write_plaintext>},
    Format{"csv", "A map's tile ids, or a pattern's population over time", false, write_figure_csv},
    Format{"tmx", "An autotiled map for Tiled, with its tiles beside it", false, write_tmx},
    Format{"tmj", "The same map as JSON", false, write_tmj},
    Format{"blocks", "A maze as # and spaces, with S and E", false, write_block_text},
    Format{"box", "A maze in box-drawing characters", false, write_box_text},
    Format{"underscores", "A maze as | and _, two columns a cell", false, write_underscore_text},
    Format{"mouse", "A maze as micromouse text, with S and G", false, write_mouse_text},
    Format{"maz", "A 16x16 micromouse maze, a byte a cell", true, write_maz},
    Format{"num", "A micromouse maze, a line a cell", false, write_num},
    Format{"map", "A map for the MovingAI benchmarks", false, write_movingai_map},
    Format{"scen", "MovingAI scenarios for that map, with their lengths", false, write_scenarios},
    Format{"tokens", "A maze and its solution as maze-dataset's tokens", false, write_tokens},
    Format{"json", "The lossless saved form", false, write_json},
};

const Format* find_format(std::string_view name) {
  const auto* format = std::ranges::find(kFormats, to_lower(name), &Format::name);
  return format == kFormats.end() ? nullptr : format;
}

std::string suggest_format(std::string_view name) {
  std::array<std::string_view, kFormats.size()> names;
  std::ranges::transform(kFormats, names.begin(), &Format::name);
  return suggest(name, names);
}

std::string extension_of(std::string_view path) {
  const std::string extension = std::filesystem::path(path).extension();
  return extension.empty() ? extension : extension.substr(1);
}

}  // namespace

std::span<const Format> formats() {
  return kFormats;
}

const Format& format_named(std::string_view name) {
  if (const Format* format = find_format(name)) return *format;
  throw bad_input("--format: unknown format {}; {}", in_quotes(name), suggest_format(name));
}

const Format* find_format_of(std::string_view path) {
  return find_format(extension_of(path));
}

const Format& format_of(std::string_view path) {
  if (const Format* format = find_format_of(path)) return *format;
  const std::string extension = extension_of(path);
  if (extension.empty()) {
    throw bad_input("-o {} has no extension to tell its format by; {}", in_quotes(path),
                    suggest_format(extension));
  }
  throw bad_input("-o {}: unknown extension {}; {}", printable(path), in_quotes(extension),
                  suggest_format(extension));
}

std::string encode(const Figure& figure, std::string_view format, const Context& context) {
  StringSink sink;
  format_named(format).write(figure, sink, context);
  return std::move(sink.text);
}

void save(const Figure& figure, const std::string& path, const Context& context) {
  const Format& format = format_of(path);
  OutputFile file(path);
  format.write(figure, file, context);
  file.commit();
}

}  // namespace mizmaze
