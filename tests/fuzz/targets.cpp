#include "fuzz/targets.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "automaton/states/rule_file.hpp"
#include "base/text.hpp"
#include "formats/data/json.hpp"
#include "formats/decoders/decoders.hpp"
#include "formats/decoders/orientation.hpp"
#include "formats/gzip.hpp"
#include "formats/input/input.hpp"
#include "formats/picture/gif_file.hpp"
#include "formats/picture/png.hpp"
#include "formats/text_input.hpp"
#include "fuzz/subject_checks.hpp"
#include "mizmaze/automaton.hpp"
#include "mizmaze/recipe.hpp"
#include "mizmaze/scenario.hpp"
#include "publish/book/contents.hpp"
#include "publish/dataset/dataset.hpp"
#include "recipe/recipe.hpp"
#include "recipe/recipe_json.hpp"

namespace mizmaze::fuzz {
namespace {

/// Nearly every change to a PNG would otherwise end at a chunk's checksum.
void mend_checksums(std::string& png) {
  constexpr std::size_t kSignature = 8;
  constexpr std::size_t kField = 4;
  for (std::size_t chunk = kSignature; png.size() - chunk >= 3 * kField;) {
    std::size_t length = 0;
    for (const unsigned char byte : png.substr(chunk, kField)) length = length << 8 | byte;
    if (length > png.size() - chunk - 3 * kField) return;
    const auto* type = reinterpret_cast<const Bytef*>(&png[chunk + kField]);
    const uLong checksum = crc32_z(0, type, kField + length);
    chunk += 2 * kField + length;
    for (int shift = 24; shift >= 0; shift -= 8)
      png[chunk++] = static_cast<char>(checksum >> shift);
  }
}

InputFile file_of(std::string_view bytes) {
  InputFile file{"input", std::string(bytes)};
  if (is_png(bytes)) mend_checksums(file.content);
  return file;
}

bool feed_item(std::string_view bytes, std::optional<std::uint64_t> item) {
  return accepts(
      [&] { check_subject(Input(file_of(bytes)).subject({item}, impatient_context())); });
}

bool feed_drawing(std::string_view bytes) {
  return feed_item(bytes, std::nullopt);
}

bool feed_collection(std::string_view bytes) {
  return feed_item(bytes, std::nullopt) || feed_item(bytes, 1);
}

/// A map may be followed by its scenarios.
bool feed_list(std::string_view bytes) {
  const std::size_t cut = bytes.find("\nversion");
  if (cut == std::string_view::npos) return feed_collection(bytes);
  return accepts([&] {
    solve_scenarios(file_of(bytes.substr(0, cut + 1)), file_of(bytes.substr(cut + 1)),
                    impatient_context());
  });
}

bool feed_saved(std::string_view bytes) {
  return accepts([&] { check_subject(read_json(bytes, "input")); });
}

bool feed_pattern(std::string_view bytes) {
  const auto place = [&](const Placement& placement) {
    return accepts(
        [&] { check_subject(Input(file_of(bytes)).pattern(placement, impatient_context())); });
  };
  place({.size = Size{12, 9}, .wrap = Wrap::Klein});
  return place({});
}

bool feed_mask(std::string_view bytes) {
  const InputFile file = file_of(bytes);
  const bool is_mask = accepts(
      [&] { Grid(Size{7, 5}).masked(Input(file).squares(Squares::Figure, impatient_context())); });
  const bool is_cave = accepts(
      [&] { check_subject(Cave{Input(file).squares(Squares::Walls, impatient_context())}); });
  return is_mask || is_cave;
}

bool feed_exif(std::string_view bytes) {
  const int orientation = orientation_in_exif(bytes);
  require(orientation >= 1 && orientation <= 8, "the orientation is one of the eight");
  return orientation != 1;
}

bool feed_rule(std::string_view bytes) {
  Rule rule;
  if (!accepts([&] {
        rule = is_rule_file(bytes) ? Rule::parse(bytes) : parse_rule_and_grid(bytes, {}).rule;
      }))
    return false;
  const std::string spelling =
      rule.file_text().empty() ? rule.to_string() : std::string(rule.file_text());
  Rule again;
  require(accepts([&] { again = Rule::parse(spelling); }) && again == rule,
          "the rule reads back equal: " + spelling);
  constexpr unsigned kLongestQuickReach = 8;
  if (rule.reach() > kLongestQuickReach) return true;
  accepts([&] {
    const Context context = impatient_context();
    advance(make_soup({.size = {12, 12}, .rule = rule}, context), 1, context);
  });
  return true;
}

/// A command, and then an option and its value on each line. An option that takes a file, unless
/// its value is one of its choices, gets all that follows: no path is ever opened.
Recipe recipe_of_lines(std::string_view text) {
  Recipe recipe(take_line(text));
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    const std::string_view name = line.substr(0, line.find(' '));
    const std::string_view value = trim(line.substr(name.size()));
    const Option* option = command_named(recipe.command()).find(name);
    if (option != nullptr && option->type == OptionType::File &&
        std::ranges::count(option->choices, value) == 0) {
      return recipe.set_file(name, file_of(text));
    }
    recipe.set(name, value);
  }
  return recipe;
}

/// Stands for what the recipe would make.
Subject stand_in(const Recipe& recipe) {
  const std::string_view command = recipe.command();
  if (command == "cave") return Cave{BitPlane({3, 3})};
  if (command == "dungeon") return Dungeon{Cave{BitPlane({3, 3})}};
  if (command == "life") return Pattern{Cells({3, 3})};
  if (command == "census") return SoupCensus{};
  if (command == "elementary") return Elementary{Cells({3, 3})};
  return Maze(Grid(Size{3, 3}));
}

/// A book is checked no further than its options, since choosing its puzzles is slow.
std::string resolve(const Recipe& recipe) {
  if (recipe.makes_figure()) return restore(recipe, stand_in(recipe), impatient_context()).recipe();
  if (recipe.command() == "dataset") return Dataset(recipe, impatient_context()).recipe();
  const InputFile* source = source_of(recipe);
  const BookRequest request = resolve_book(
      given_settings(recipe), source != nullptr ? read_recipe_file(*source) : RecipeFile(), {});
  return write_recipe_json(book_command(), request.file.options);
}

bool feed_recipe(std::string_view bytes) {
  const bool is_lines =
      std::ranges::count(commands(), bytes.substr(0, bytes.find('\n')), &Command::name) > 0;
  return accepts([&] {
    const Recipe recipe = is_lines ? recipe_of_lines(bytes) : Recipe::read(file_of(bytes));
    const std::string resolved = resolve(recipe);
    require(accepts([&] { Recipe::read(file_of(resolved)); }),
            "the resolved recipe can be read: " + resolved);
  });
}

/// Compressed files, patterns and saved mazes need not spell out each cell.
bool is_compact_format(std::string_view bytes) {
  bool is_compact =
      is_gzip(bytes) || is_png(bytes) || is_gif(bytes) || is_jpeg(bytes) || is_webp(bytes);
  accepts([&] {
    const InputFile file = file_of(bytes);
    const InputFormat& format = Input(file).format();
    is_compact |=
        format.is_named("json") || format.is_named("svg") || format.is_named("tmx") ||
        (format.read_pattern != nullptr && !format.is_named("txt") && !format.is_named("npy"));
  });
  return is_compact;
}

bool always(std::string_view /*bytes*/) {
  return true;
}

bool never(std::string_view /*bytes*/) {
  return false;
}

// `Input` tells formats by content, so the first four differ mainly in their corpora.
constexpr std::array kTargets{
    Target{"drawings", feed_drawing, is_compact_format},
    Target{"lists", feed_list, is_compact_format},
    Target{"arrays", feed_collection, is_compact_format},
    Target{"pictures", feed_drawing, always},
    Target{"exif", feed_exif, never},
    Target{"saved", feed_saved, always},
    Target{"patterns", feed_pattern, always},
    Target{"masks", feed_mask, is_compact_format},
    Target{"rules", feed_rule, never},
    Target{"recipes", feed_recipe, always},
};

}  // namespace

std::span<const Target> targets() {
  return kTargets;
}

}  // namespace mizmaze::fuzz
