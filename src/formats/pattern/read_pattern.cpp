#include "formats/pattern/read_pattern.hpp"

#include <utility>

#include "base/text.hpp"
#include "formats/cave_text.hpp"
#include "formats/data/json.hpp"
#include "formats/data/netpbm.hpp"
#include "formats/data/npy_array.hpp"
#include "formats/gzip.hpp"
#include "formats/mask.hpp"
#include "formats/pattern/life_1x.hpp"
#include "formats/pattern/macrocell.hpp"
#include "formats/pattern/mcell.hpp"
#include "formats/pattern/plaintext.hpp"
#include "formats/pattern/rle.hpp"
#include "formats/picture/png.hpp"

namespace mizmaze {
namespace {

bool starts_with_word(std::string_view text, std::string_view word) {
  return to_lower(trim(text).substr(0, word.size())) == word;
}

/// Old files often lack the first line, but have rows under `#P`.
bool is_life_1x(std::string_view text) {
  if (has_rle_header(text)) return false;
  const bool has_blocks =
      starts_with_word(text, "#p") || text.find("\n#P") != std::string_view::npos;
  return starts_with_word(text, "#life") ||
         (has_blocks && text.find('*') != std::string_view::npos);
}

/// Cells that were not read from a pattern format are placed as their RLE would be.
Pattern place_anew(const Pattern& pattern, const InputFile& file, const Placement& placement,
                   const Context& context) {
  StringSink rle;
  write_rle(pattern, "", rle);
  return read_rle({file.name, std::move(rle.text)}, placement, context);
}

Pattern on_the_plane(BitPlane cells) {
  const Position corner = centered_corner(cells.size());
  return {.cells = Cells(std::move(cells)), .corner = corner};
}

/// An array is a grid of its own size, which wraps as a soup's does.
Pattern read_array_pattern(const InputFile& file, const Placement& placement,
                           const Context& context) {
  const Rule rule = placement.rule.value_or(Rule{});
  Pattern pattern{NpyArray(file).cells(rule.states), rule, placement.wrap.value_or(Wrap::Torus)};
  const bool keeps_size = !placement.size || placement.size == pattern.cells.size();
  if (keeps_size && !placement.is_unbounded) return pattern;
  return place_anew(pattern, file, placement, context);
}

Pattern read_saved_pattern(const TextInput& input) {
  Subject subject = read_json(input.text(), input.name());
  if (auto* pattern = std::get_if<Pattern>(&subject)) return std::move(*pattern);
  if (auto* cave = std::get_if<Cave>(&subject); cave != nullptr && cave->depth == 1)
    return {.cells = Cells(std::move(cave->walls)), .wrap = cave->wrap};
  throw bad_input(
      "{} holds neither a pattern nor a flat cave; convert it with mizmaze render FILE -o FILE.rle",
      input.name());
}

}  // namespace

bool is_pattern_text(std::string_view text) {
  return starts_with_word(text, "[m2]") || starts_with_word(text, "#mcell") || is_life_1x(text) ||
         is_plaintext(text) || has_rle_header(text) ||
         (trim(text).ends_with('!') && text.find("##") == std::string_view::npos);
}

Pattern read_pattern(const InputFile& file, const Placement& placement, const Context& context) {
  if (is_gzip(file.content)) return read_pattern(gunzip(file), placement, context);
  if (is_npy(file.content)) return read_array_pattern(file, placement, context);
  if (is_png(file.content) || is_netpbm(file.content)) {
    return place_anew(on_the_plane(read_mask(file, context)), file, placement, context);
  }
  if (file.content.starts_with("PK\3\4"))
    throw bad_input("{} is a zip archive; unpack it, and name the pattern inside", file.name);
  {
    const TextInput input(file);
    const std::string_view text = trim(input.text());
    if (starts_with_word(text, "[m2]")) return read_macrocell(input, placement, context);
    if (starts_with_word(text, "#mcell")) return read_mcell(input, placement);
    if (is_life_1x(text)) return read_life_1x(input, placement);
    if (is_plaintext(text)) return read_plaintext(input, placement);
    if (text.starts_with('{'))
      return place_anew(read_saved_pattern(input), file, placement, context);
    if (!text.empty() && text.find_first_not_of("#. \t\n") == std::string_view::npos) {
      return place_anew(on_the_plane(read_cave_text(file)), file, placement, context);
    }
  }
  return read_rle(file, placement, context);
}

}  // namespace mizmaze
