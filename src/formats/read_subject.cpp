#include "formats/read_subject.hpp"

#include <array>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/cave_text.hpp"
#include "formats/data/json.hpp"
#include "formats/data/netpbm.hpp"
#include "formats/gzip.hpp"
#include "formats/mask.hpp"
#include "formats/maze/map_subject.hpp"
#include "formats/maze/maze_array.hpp"
#include "formats/maze/maze_text.hpp"
#include "formats/maze/micromouse.hpp"
#include "formats/maze/movingai_map.hpp"
#include "formats/maze/number_table.hpp"
#include "formats/maze/picture_walls.hpp"
#include "formats/maze/tokens.hpp"
#include "formats/pattern/read_pattern.hpp"
#include "formats/pattern/rle.hpp"
#include "formats/picture/png.hpp"
#include "grid/pattern.hpp"

namespace mizmaze {
namespace {

/// Says what a file is, if it is something that people may well hope to read.
void refuse_foreign(const InputFile& file) {
  constexpr std::array<std::array<std::string_view, 2>, 6> kForeign{{
      {"\xff\xd8\xff", "a JPEG; save it as a PNG"},
      {"GIF8", "a GIF that mizmaze did not make; save it as a PNG"},
      {"RIFF", "a WebP picture, or other media; save it as a PNG"},
      {"%PDF", "a PDF; save its page as a PNG"},
      {"PK\3\4", "a zip archive, such as .npz; unpack it, and name the file inside"},
      {"<", "an SVG or XML that mizmaze did not make; save it as a PNG"},
  }};
  for (const auto& [start, advice] : kForeign) {
    if (trim(file.content).starts_with(start) && !has_tokens(file.content))
      throw bad_input("{} is {}", file.name, advice);
  }
}

Subject read_drawing(const TextInput& input) {
  if (std::optional<Cave> volume = read_slices_text(input)) return *std::move(volume);
  std::optional<BlockMap> map = read_maze_text(input);
  if (!map) {
    throw bad_input("{} is not a maze, a cave or a pattern in a format that can be read",
                    input.name());
  }
  try {
    return subject_of_text(*std::move(map));
  } catch (const Error& error) {
    throw bad_input("{}: {}", input.name(), error.what());
  }
}

Subject read_binary(const InputFile& file, const Context& context) {
  if (is_png(file.content)) return subject_of_picture(walls_in_png(file, context), context);
  if (is_netpbm(file.content)) return subject_of_picture(read_netpbm(file), context);
  return read_maz(file);
}

}  // namespace

bool is_binary_format(std::string_view content) {
  return is_png(content) || is_netpbm(content) || is_npy(content) || is_maz(content);
}

BitPlane read_cave_start(const InputFile& file, const Context& context) {
  if (is_gzip(file.content)) return read_cave_start(gunzip(file), context);
  if (is_png(file.content)) return walls_in_png(file, context);
  if (is_netpbm(file.content) || is_npy(file.content)) return read_mask(file, context);
  const TextInput input(file);
  if (is_movingai_map(input.text())) return walls_of(read_movingai_map(input));
  if (!has_rle_header(input.text()) && !trim(input.text()).starts_with('{'))
    return is_number_table(input.text()) ? read_number_table(input) : read_cave_text(file);
  const Pattern saved = read_pattern(file, {}, context);
  check_is_dense(saved);
  return saved.cells.planes().front();
}

Subject read_subject(const InputFile& file, const Context& context,
                     std::optional<std::uint64_t> item) {
  if (is_gzip(file.content)) return read_subject(gunzip(file), context, item);
  if (is_npy(file.content)) return read_maze_array(NpyArray(file), item);
  if (is_binary_format(file.content)) {
    chosen_item(item, 1, file.name);
    return read_binary(file, context);
  }
  refuse_foreign(file);
  const TextInput input(file);
  const std::string_view text = trim(input.text());
  if (text.empty()) throw bad_input("{} is empty", file.name);
  if (text.find('\0') != std::string_view::npos)
    throw bad_input("{} is not text, nor a binary format that can be read", file.name);
  if (!text.starts_with('{') && has_tokens(text)) return read_tokens(input, item);
  chosen_item(item, 1, file.name);
  if (text.starts_with('{')) return read_json(input.text(), file.name);
  if (is_movingai_map(text)) return subject_of_array(walls_of(read_movingai_map(input)));
  if (to_lower(text.substr(0, 7)) == "version")
    throw bad_input("{0} lists scenarios; use mizmaze solve MAP --scen {0}", file.name);
  if (is_pattern_text(text)) return read_pattern(file, {}, context);
  if (is_num(text)) return read_num(input);
  if (is_number_table(text)) return subject_of_array(read_number_table(input));
  return read_drawing(input);
}

}  // namespace mizmaze
