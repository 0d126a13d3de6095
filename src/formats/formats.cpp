// The list of output formats.

#include <algorithm>
#include <array>
#include <filesystem>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/data/json.hpp"
#include "formats/data/netpbm.hpp"
#include "formats/data/npy.hpp"
#include "formats/data/vox.hpp"
#include "formats/figure_writers.hpp"
#include "formats/formats.hpp"
#include "formats/maze/maze_text.hpp"
#include "formats/maze/micromouse.hpp"
#include "formats/maze/movingai_map.hpp"
#include "formats/maze/movingai_scenarios.hpp"
#include "formats/maze/tokens.hpp"
#include "formats/print/stl.hpp"
#include "formats/seal.hpp"
#include "formats/text/txt.hpp"
#include "formats/tiled/write_map.hpp"
#include "mizmaze/output.hpp"

namespace mizmaze {
namespace {

/// Only a recipe needs a seal.
template <auto kWrite, SealedFormat kFormat>
void sealed(const Figure& figure, Sink& sink, const Context& context) {
  if (figure.recipe().empty()) return kWrite(figure, sink, context);
  SealingSink sealing(sink, kFormat);
  kWrite(figure, sealing, context);
  sealing.finish();
}

constexpr std::array kFormats{
    Format{"txt", "Plain text: +---+ lines for a maze, # and . for cells", false, write_txt},
    Format{"ansi", "What a terminal shows, with its color codes", false, write_figure_ansi},
    Format{"png", "A picture, streamed at any size", true,
           sealed<write_figure_png, SealedFormat::Png>},
    Format{"gif", "An animation where there is one, and else a picture", true,
           sealed<write_figure_gif, SealedFormat::Gif>},
    Format{"svg", "A picture made of shapes", false, sealed<write_figure_svg, SealedFormat::Svg>},
    Format{"pdf", "That picture on paper, or a worksheet", true,
           sealed<write_figure_pdf, SealedFormat::Pdf>},
    Format{"stl", "A solid on a base, for a 3D printer", true, write_stl},
    Format{"pbm", "One black or white pixel for each npy entry", true, write_pbm},
    Format{"pgm", "One gray pixel for each npy entry", true, write_pgm},
    Format{"npy", "A NumPy array of uint8; a maze is in block form", true, write_npy},
    Format{"vox", "A cave's rock, for MagicaVoxel", true, write_vox},
    Format{"rle", "A pattern for Golly and other Life programs", false, write_figure_rle},
    Format{"cells", "A pattern as rows of . and O", false, write_figure_cells},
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
  const Message output_option = phrase("output option", "-o ");
  if (extension.empty()) {
    throw bad_input("{}{} has no extension to tell its format by; {}", output_option,
                    in_quotes(path), suggest_format(extension));
  }
  throw bad_input("{}{}: unknown extension {}; {}", output_option, printable(path),
                  in_quotes(extension), suggest_format(extension));
}

std::string encode(const Figure& figure, std::string_view format, const Context& context) {
  StringSink sink;
  format_named(format).write(figure, sink, context);
  return std::move(sink.text);
}

}  // namespace mizmaze
