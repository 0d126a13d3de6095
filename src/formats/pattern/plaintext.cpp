#include "formats/pattern/plaintext.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/pattern/pattern_head.hpp"
#include "formats/pattern/rle.hpp"
#include "formats/printer.hpp"
#include "grid/pattern.hpp"

namespace mizmaze {
namespace {

constexpr std::string_view kRuleComment = "!Rule: ";
constexpr std::string_view kLive = "O*oX";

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
    if (line.starts_with(kRuleComment)) head.set_rule(line.substr(kRuleComment.size()));
    if (line.starts_with('!')) continue;
    for (std::int64_t x = 0; x < std::ssize(line); ++x) {
      if (kLive.find(line[x]) != std::string_view::npos) {
        cells.add({{x, y}});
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

void write_plaintext(const Pattern& pattern, std::string_view comment, Sink& sink) {
  check_is_dense(pattern);
  const Cells& cells = pattern.cells;
  if (cells.states() > 2)
    throw bad_input("a .cells file holds two states, and this rule has {}; write RLE",
                    cells.states());
  print(sink, "{}{}\n", kRuleComment, rule_and_grid_text(pattern));
  if (!comment.empty()) print(sink, "!{}\n", comment);
  std::string line(std::size_t{cells.width()} + 1, '\n');
  for (std::uint32_t y = 0; y < cells.height(); ++y) {
    for (std::uint32_t x = 0; x < cells.width(); ++x)
      line[x] = cells.planes().front().get(x, y) ? 'O' : '.';
    sink.write(line);
  }
}

}  // namespace mizmaze
