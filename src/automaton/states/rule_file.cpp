#include "automaton/states/rule_file.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

std::vector<RuleSection> sections_of(std::string_view text) {
  std::vector<RuleSection> sections;
  for (const std::string_view whole : split(text, '\n')) {
    const std::string_view line = trim(whole.substr(0, whole.find('#')));
    if (line.starts_with('@')) sections.emplace_back();
    if (!line.empty() && !sections.empty()) sections.back().push_back(line);
  }
  return sections;
}

/// The first with one of these headings; null if there is none.
const RuleSection* find_section(const std::vector<RuleSection>& sections,
                                std::initializer_list<std::string_view> headings) {
  const auto found = std::ranges::find_if(sections, [&](const RuleSection& section) {
    return std::ranges::count(headings, words_in(section.front()).front()) > 0;
  });
  return found == sections.end() ? nullptr : &*found;
}

/// A state and its color, or two colors between which all states but 0 are spread. As in Golly,
/// any other line is a comment.
void read_color_line(std::string_view line, std::vector<std::optional<Color>>& colors) {
  constexpr std::uint64_t kBrightest = 255;
  std::vector<std::uint64_t> numbers;
  for (const std::string_view word : words_in(line, ",")) {
    const std::optional<std::uint64_t> number = parse_unsigned(word);
    if (!number || *number > kBrightest) break;
    numbers.push_back(*number);
  }
  const auto color_by = [](const auto& channel) {
    return Color{static_cast<std::uint8_t>(channel(0)), static_cast<std::uint8_t>(channel(1)),
                 static_cast<std::uint8_t>(channel(2))};
  };
  if (numbers.size() >= 6) {
    const std::size_t gaps = std::max<std::size_t>(colors.size() - 2, 1);
    for (std::size_t i = 0; i + 1 < colors.size(); ++i)
      colors[i + 1] =
          color_by([&](int c) { return (numbers[c] * (gaps - i) + numbers[3 + c] * i) / gaps; });
  } else if (numbers.size() >= 4 && numbers[0] < colors.size()) {
    colors[numbers[0]] = color_by([&](int c) { return numbers[1 + c]; });
  }
}

std::string colors_section(const std::vector<std::optional<Color>>& colors) {
  std::string lines;
  for (std::size_t state = 0; state < colors.size(); ++state) {
    if (const std::optional<Color> color = colors[state])
      lines += fmt::format("{} {} {} {}\n", state, color->red, color->green, color->blue);
  }
  return lines.empty() ? lines : "@COLORS\n" + lines;
}

}  // namespace

std::vector<std::string_view> words_in(std::string_view line, std::string_view separators) {
  const auto parts_words = [&](char c) {
    return is_space(c) || separators.find(c) != std::string_view::npos;
  };
  std::vector<std::string_view> words;
  for (auto at = line.begin(); at != line.end();) {
    const auto first = std::find_if_not(at, line.end(), parts_words);
    at = std::find_if(first, line.end(), parts_words);
    if (at != first) words.emplace_back(first, at);
  }
  return words;
}

bool is_rule_file(std::string_view text) {
  return trim(text).starts_with("@RULE") || contains(text, "\n@RULE");
}

Rule read_rule_file(const RuleText& file) {
  if (file.text.size() > limits::kRuleFileBytes)
    throw bad_input("{}: the rule is too long; the limit is {} bytes", file.name,
                    with_commas(limits::kRuleFileBytes));
  const std::vector<RuleSection> sections = sections_of(file.text);
  const RuleSection* heading = find_section(sections, {"@RULE"});
  if (heading == nullptr)
    throw file.error_at(file.text, "a rule file starts with @RULE and its name");
  const std::vector<std::string_view> title = words_in(heading->front());
  if (title.size() < 2 || printable(title[1]) != title[1] || contains(title[1], ":"))
    throw file.error_at(heading->front(), "@RULE must be followed by a name, without a colon");
  const RuleSection* body = find_section(sections, {"@TABLE", "@TREE"});
  if (body == nullptr)
    throw file.error_at(heading->front(), "the rule has neither a @TABLE nor a @TREE");

  const bool is_table = body->front().starts_with("@TABLE");
  Transitions transitions = is_table ? read_rule_table(file, *body) : read_rule_tree(file, *body);
  RuleDefinition definition{
      .name = std::string(title[1]),
      .file_text = fmt::format("@RULE {}\n{}\n", title[1], fmt::join(*body, "\n"))};
  definition.colors.resize(transitions.states);
  if (const RuleSection* colors = find_section(sections, {"@COLORS"})) {
    for (const std::string_view line : std::span(*colors).subspan(1))
      read_color_line(line, definition.colors);
  }
  definition.file_text += colors_section(definition.colors);
  return with_cell_rule(std::move(transitions.by_cell), transitions.neighborhood,
                        std::move(definition));
}

}  // namespace mizmaze
