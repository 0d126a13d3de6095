#include "formats/read_subject.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/data/json.hpp"
#include "formats/data/netpbm.hpp"
#include "formats/gzip.hpp"
#include "formats/maze/maze_text.hpp"
#include "formats/maze/micromouse.hpp"
#include "formats/pattern/read_pattern.hpp"
#include "formats/picture/png.hpp"

namespace mizmaze {
namespace {

Error not_readable(const InputFile& file) {
  return bad_input(
      "{} is not a maze, a cave or a pattern in a format that can be read\n"
      "if mizmaze made it, save it as JSON with: mizmaze redo FILE -o FILE.json",
      file.name);
}

/// Dark is wall. Where there is black or gray for that, strong colors only mark things on the
/// floor.
BitPlane walls_in_png(const InputFile& file) {
  const Image image = read_png(file);
  const auto is_dark = [](Color color) {
    return color.alpha >= 128 && 299 * color.red + 587 * color.green + 114 * color.blue < 128'000;
  };
  const auto is_dark_gray = [&](Color color) {
    const auto [least, most] = std::minmax({color.red, color.green, color.blue});
    return is_dark(color) && most - least < 64;
  };
  const Color first = image.pixels.front();
  const auto second =
      std::ranges::find_if(image.pixels, [&](Color color) { return color != first; });
  const bool has_two_colors = std::all_of(
      second, image.pixels.end(), [&](Color color) { return color == first || color == *second; });
  // Our colorings and tilesets do not keep to dark walls.
  if (!has_two_colors && read_png_recipe(file)) throw not_readable(file);

  const bool has_gray = std::ranges::any_of(image.pixels, is_dark_gray);
  BitPlane walls(image.size);
  auto pixel = image.pixels.begin();
  for (std::uint32_t y = 0; y < walls.height(); ++y) {
    for (std::uint32_t x = 0; x < walls.width(); ++x, ++pixel)
      walls.set(x, y, has_gray ? is_dark_gray(*pixel) : is_dark(*pixel));
  }
  return walls;
}

/// A lattice is a maze. Any other map is walked square by square if it has ends, and else a cave.
Subject subject_of(BlockMap map, const std::string& file_name) {
  try {
    if (is_block_form(map.walls)) return maze_of_blocks(map);
    if (const std::optional<BlockMap> blocks = scaled_down(map)) return maze_of_blocks(*blocks);
    if (map.has_marks() || outline_gaps(map.walls).size() == 2) return maze_of_floor(map);
    return Cave{std::move(map.walls)};
  } catch (const Error& error) {
    throw bad_input("{}: {}", file_name, error.what());
  }
}

}  // namespace

Subject read_subject(const InputFile& file, const Context& context) {
  if (is_gzip(file.content)) return read_subject(gunzip(file), context);
  if (is_png(file.content)) return subject_of({walls_in_png(file)}, file.name);
  if (is_netpbm(file.content)) return subject_of({read_netpbm(file)}, file.name);
  if (is_maz(file.content)) return read_maz(file);
  const TextInput input(file);
  const std::string_view text = trim(input.text());
  if (text.starts_with('{')) return read_json(input.text(), file.name);
  if (text.starts_with('<') || text.find('\0') != std::string_view::npos) throw not_readable(file);
  if (is_pattern_text(text)) return read_pattern(file, {}, context);
  if (is_num(text)) return read_num(input);
  if (std::optional<BlockMap> map = read_maze_text(input))
    return subject_of(*std::move(map), file.name);
  throw not_readable(file);
}

}  // namespace mizmaze
