#include "formats/data/netpbm.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "base/work.hpp"
#include "draw/raster.hpp"
#include "figure/views.hpp"
#include "formats/embedded_recipe.hpp"
#include "formats/printer.hpp"
#include "formats/text_input.hpp"

namespace mizmaze {
namespace {

constexpr std::string_view kRecipeComment = "# mizmaze ";

void write_header(std::string_view magic, Size size, std::string_view recipe, Sink& sink) {
  constexpr std::size_t kPieceLength = 70 - kRecipeComment.size();
  print(sink, "{}\n", magic);
  for (std::size_t at = 0; at < recipe.size(); at += kPieceLength) {
    print(sink, "{}{}\n", kRecipeComment, recipe.substr(at, kPieceLength));
  }
  print(sink, "{} {}\n", size.width, size.height);
}

}  // namespace

void write_pbm_header(Size size, std::string_view recipe, Sink& sink) {
  write_header("P4", size, recipe, sink);
}

void write_pgm_header(Size size, std::string_view recipe, Sink& sink) {
  write_header("P5", size, recipe, sink);
  sink.write("255\n");
}

void write_pbm(const Figure& figure, Sink& sink, const Context& context) {
  StateRows rows = rows_of(figure.subject());
  write_pbm_header(rows.size(), recipe_for(figure, "pbm"), sink);
  std::vector<std::uint8_t> pixels((rows.size().width + 7) / 8);
  for (std::uint32_t y = 0; y < rows.size().height; ++y) {
    report(context, "writing", y, rows.size().height);
    pack_bits(rows.bits(y), pixels);
    write_bytes(sink, pixels);
  }
}

void write_pgm(const Figure& figure, Sink& sink, const Context& context) {
  StateRows rows = rows_of(figure.subject());
  write_pgm_header(rows.size(), recipe_for(figure, "pgm"), sink);
  std::vector<std::uint8_t> grays{255};
  for (unsigned state = 1; state < rows.states(); ++state) {
    grays.push_back(static_cast<std::uint8_t>(255 * (state - 1) / (rows.states() - 1)));
  }
  std::vector<std::uint8_t> pixels(rows.size().width);
  for (std::uint32_t y = 0; y < rows.size().height; ++y) {
    report(context, "writing", y, rows.size().height);
    std::ranges::transform(rows.bytes(y), pixels.begin(), [&](auto state) { return grays[state]; });
    write_bytes(sink, pixels);
  }
}

bool is_netpbm(std::string_view content) {
  return content.size() > 2 && content[0] == 'P' && content[1] >= '1' && content[1] <= '6' &&
         is_space(content[2]);
}

std::optional<std::string> read_netpbm_recipe(std::string_view content) {
  std::string recipe;
  take_line(content);
  while (content.starts_with('#')) {
    const std::string_view line = take_line(content);
    if (line.starts_with(kRecipeComment)) recipe += line.substr(kRecipeComment.size());
  }
  if (recipe.empty()) return std::nullopt;
  return recipe;
}

}  // namespace mizmaze
