#include "formats/pattern/plaintext.hpp"

#include <algorithm>

#include "base/big_numbers.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/embedded_recipe.hpp"
#include "formats/pattern/notes.hpp"
#include "formats/pattern/pattern_head.hpp"
#include "formats/pattern/rle.hpp"
#include "formats/printer.hpp"
#include "grid/pattern.hpp"

namespace mizmaze {
namespace {

constexpr std::string_view kRuleComment = "!Rule: ";
constexpr std::string_view kPositionComment = "!Position: ";
constexpr std::string_view kGenerationComment = "!Generation: ";
constexpr std::string_view kLive = "O*oX";

std::optional<BigPosition> position_in(std::string_view line) {
  if (!line.starts_with(kPositionComment)) return std::nullopt;
  const std::vector<std::string_view> parts = split(line.substr(kPositionComment.size()), ',');
  const auto x = parse_big(parts.front());
  const auto y = parse_big(parts.back());
  return parts.size() == 2 && x && y ? std::optional(BigPosition{*x, *y}) : std::nullopt;
}

void read_plaintext_comment(std::string_view line, PatternHead& head) {
  const auto generation = line.starts_with(kGenerationComment)
                              ? parse_big(line.substr(kGenerationComment.size()))
                              : std::nullopt;
  if (line.starts_with(kRuleComment)) {
    head.set_rule(line.substr(kRuleComment.size()));
  } else if (generation >= 0) {
    head.generation = *generation;
  } else if (const auto position = position_in(line)) {
    head.position = position;
  } else if (!recipe_among(line.substr(1))) {
    add_labeled_note(head.notes, line.substr(1));
  }
}

void write_plaintext_comments(const Pattern& pattern, Sink& sink) {
  const PatternNotes& notes = pattern.notes;
  if (!notes.name.empty()) print(sink, "!Name: {}\n", on_one_line(notes.name));
  if (!notes.author.empty()) print(sink, "!Author: {}\n", on_one_line(notes.author));
  // After a space, no comment passes for one of the lines that mean more.
  for (const std::string& comment : notes.comments)
    print(sink, "!{}{}\n", comment.empty() ? "" : " ", on_one_line(comment));
  print(sink, "{}{}\n", kRuleComment, rule_and_grid_text(pattern));
  const BigInt generation = generation_of(pattern);
  if (generation > 0) print(sink, "{}{}\n", kGenerationComment, generation.to_string());
  const BigBounds extent = extent_of(pattern);
  const Position usual = centered_corner(size_of(extent));
  if (pattern.corner && extent.corner != BigPosition{usual.x, usual.y})
    print(sink, "{}{},{}\n", kPositionComment, extent.corner.x.to_string(),
          extent.corner.y.to_string());
}

}  // namespace

bool is_plaintext(std::string_view text) {
  text = trim(text);
  return text.starts_with('!') ||
         (!text.empty() && text.find_first_not_of(".O*oX \t\n") == std::string_view::npos);
}

Pattern read_plaintext(const TextInput& input, const Placement& placement) {
  PatternHead head;
  CellList cells;
  std::int64_t y = 0;
  std::int64_t width = 0;
  for (std::string_view rest = trim(input.text()); !rest.empty();) {
    const std::string_view line = trim(take_line(rest));
    if (line.starts_with('!')) {
      read_plaintext_comment(line, head);
      continue;
    }
    for (std::int64_t x = 0; x < std::ssize(line); ++x) {
      if (kLive.find(line[x]) != std::string_view::npos) {
        cells.add({x, y});
      } else if (line[x] != '.') {
        const std::string_view stray = first_character(line.substr(x));
        throw input.error_at(stray, "{} is neither a live cell ('O') nor a dead one ('.')",
                             in_quotes(stray));
      }
    }
    width = std::max<std::int64_t>(width, std::ssize(line));
    ++y;
  }
  if (width > 0) head.declared = limits::checked_size(width, y, input.name());
  head.ring_height = y;
  return cells.into_pattern(input, head, placement);
}

std::optional<std::string> read_plaintext_recipe(const TextInput& input) {
  for (std::string_view rest = trim(input.text()); !rest.empty();) {
    const std::string_view line = trim(take_line(rest));
    if (!line.starts_with('!')) break;
    if (auto recipe = recipe_among(line.substr(1))) return recipe;
  }
  return std::nullopt;
}

void write_plaintext(const Pattern& pattern, std::string_view comment, Sink& sink) {
  const std::optional<Pattern> from_tree =
      pattern.tree ? std::optional(flattened_at_origin(pattern)) : std::nullopt;
  const Pattern& flat = from_tree ? *from_tree : pattern;
  check_is_dense(flat);
  const Cells& cells = flat.cells;
  if (cells.states() > 2)
    throw bad_input("a .cells file holds two states, and this rule has {}; write RLE",
                    cells.states());
  write_plaintext_comments(pattern, sink);
  if (!comment.empty()) print(sink, "!{}\n", comment);
  std::string line(std::size_t{cells.width()} + 1, '\n');
  for (std::uint32_t y = 0; y < cells.height(); ++y) {
    for (std::uint32_t x = 0; x < cells.width(); ++x)
      line[x] = cells.planes().front().get(x, y) ? 'O' : '.';
    sink.write(line);
  }
}

}  // namespace mizmaze
