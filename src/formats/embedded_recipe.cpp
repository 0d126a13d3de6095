#include "formats/embedded_recipe.hpp"

#include <optional>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/data/netpbm.hpp"
#include "formats/gzip.hpp"
#include "formats/pattern/rle.hpp"
#include "formats/picture/gif_file.hpp"
#include "formats/picture/png.hpp"
#include "formats/picture/svg.hpp"
#include "formats/print/pdf_recipe.hpp"
#include "formats/text_input.hpp"
#include "formats/tiled/tmj.hpp"
#include "formats/tiled/tmx.hpp"

namespace mizmaze {
namespace {

constexpr std::string_view kCommentStart = "mizmaze recipe ";

std::optional<std::string> recipe_among(std::string_view comments) {
  for (const std::string_view line : split(comments, '\n')) {
    if (line.starts_with(kCommentStart)) return std::string(line.substr(kCommentStart.size()));
  }
  return std::nullopt;
}

std::optional<std::string> look_for_recipe(const InputFile& file) {
  if (is_gzip(file.content)) return look_for_recipe(gunzip(file));
  if (is_png(file.content)) return read_png_recipe(file);
  if (is_gif(file.content)) return recipe_among(read_gif_comments(file));
  if (is_pdf(file.content)) return read_pdf_recipe(file.content);
  if (is_netpbm(file.content)) return read_netpbm_recipe(file.content);
  std::string text = without_wrapping(decode_text(file), file.name);
  if (trim(text).starts_with('{')) {
    if (auto recipe = read_tmj_recipe(text)) return recipe;
    return text;
  }
  if (auto recipe = read_tmx_recipe(text)) return recipe;
  if (trim(text).starts_with('<')) return read_svg_recipe(text);
  if (const std::size_t line = text.find("\n!" + std::string(kCommentStart));
      line != std::string::npos) {
    return recipe_among(std::string_view(text).substr(line + 2));
  }
  if (text.find(kCommentStart) != std::string::npos) return recipe_among(read_rle_comments(file));
  return std::nullopt;
}

}  // namespace

std::string recipe_comment(std::string_view recipe) {
  return recipe.empty() ? std::string() : std::string(kCommentStart).append(recipe);
}

bool is_picture_with_recipe(const InputFile& file) {
  constexpr std::size_t kOpening = 256;
  const std::string_view start = trim(std::string_view(file.content).substr(0, kOpening));
  const bool is_tmj = start.starts_with('{') &&
                      start.find("\"mizmaze\":") == std::string_view::npos &&
                      file.content.find("\"tilewidth\"") != std::string::npos;
  const bool is_picture = is_png(file.content) || is_gif(file.content) || is_pdf(file.content) ||
                          start.starts_with('<');
  if (is_tmj) return read_tmj_recipe(file.content).has_value();
  return is_picture && look_for_recipe(file).has_value();
}

std::string find_recipe_json(const InputFile& file) {
  if (auto json = look_for_recipe(file)) return *std::move(json);
  throw bad_input(
      "{} holds no recipe; mizmaze puts one in png, gif, svg, pdf, pbm, pgm, rle, tmx, tmj and "
      "json "
      "files",
      file.name);
}

}  // namespace mizmaze
