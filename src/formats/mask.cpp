#include "formats/mask.hpp"

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/data/netpbm.hpp"
#include "formats/data/npy_array.hpp"
#include "formats/gzip.hpp"
#include "formats/pattern/rle.hpp"
#include "formats/picture/png.hpp"
#include "formats/text_block.hpp"

namespace mizmaze {
namespace {

bool is_dark(Color color) {
  return 299 * color.red + 587 * color.green + 114 * color.blue < 128'000;
}

/// A cut-out is inside wherever it is opaque, whatever its colors.
BitPlane ink_of(const Image& image) {
  const auto is_opaque = [](Color color) { return color.alpha >= 128; };
  const bool is_cut_out = !std::ranges::all_of(image.pixels, is_opaque);
  BitPlane ink(image.size);
  auto pixel = image.pixels.begin();
  for (std::uint32_t y = 0; y < ink.height(); ++y) {
    for (std::uint32_t x = 0; x < ink.width(); ++x, ++pixel)
      ink.set(x, y, is_cut_out ? is_opaque(*pixel) : is_dark(*pixel));
  }
  return ink;
}

bool is_ink(std::string_view character) {
  constexpr std::array<std::string_view, 9> kInks{"#", "█", "X", "x", "O", "o", "*", "@", "1"};
  return std::ranges::count(kInks, character) > 0;
}

bool is_paper(std::string_view character) {
  return character == "." || character == " " || character == "0" || character == "-" ||
         character == "_";
}

BitPlane read_text_mask(const TextInput& input) {
  const std::string_view block = find_text_block(
      input, [](std::string_view character) { return is_ink(character) || is_paper(character); });
  if (block.empty())
    throw bad_input("{}: the mask is empty; draw the inside with '#'", input.name());
  std::vector<std::string_view> lines = split(block, '\n');
  std::size_t indentation = block.size();
  std::size_t right_edge = 0;
  for (std::string_view& line : lines) {
    line = trim_end(line);
    indentation = std::min(indentation, line.find_first_not_of(" \t"));
    right_edge = std::max(right_edge, count_characters(line));
  }
  BitPlane ink(limits::checked_size(right_edge - indentation, lines.size(), input.name()));
  for (std::uint32_t y = 0; y < ink.height(); ++y) {
    std::string_view rest = lines[y].substr(std::min(indentation, lines[y].size()));
    for (std::uint32_t x = 0; !rest.empty(); ++x) {
      const std::string_view character = take_character(rest);
      if (!is_ink(character) && !is_paper(character)) {
        throw input.error_at(character, "{} is neither inside ('#') nor outside ('.')",
                             in_quotes(character));
      }
      ink.set(x, y, is_ink(character));
    }
  }
  return ink;
}

}  // namespace

BitPlane read_mask(const InputFile& file, const Context& context) {
  if (is_gzip(file.content)) return read_mask(gunzip(file), context);
  if (is_npy(file.content)) return NpyArray(file).cells(2).planes().front();
  if (is_png(file.content)) return ink_of(read_png(file));
  if (is_netpbm(file.content)) return read_netpbm(file);
  if (file.content.starts_with("\xff\xd8\xff") || file.content.starts_with("GIF8")) {
    throw bad_input("{} is a JPEG or a GIF; save the mask as a PNG", file.name);
  }
  const TextInput input(file);
  if (has_rle_header(input.text())) return read_rle(file, {}, context).cells.planes().front();
  return read_text_mask(input);
}

}  // namespace mizmaze
