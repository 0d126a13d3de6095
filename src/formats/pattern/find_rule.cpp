#include "formats/pattern/find_rule.hpp"

#include <algorithm>

#include "automaton/rule_notations.hpp"
#include "automaton/states/rule_file.hpp"
#include "base/platform/machine.hpp"
#include "base/platform/paths.hpp"
#include "base/text.hpp"

namespace mizmaze {
namespace {

/// A stranger's pattern must not lead us out of the folder.
bool can_name_a_file(std::string_view name) {
  constexpr std::size_t kLongest = 250;
  return !name.empty() && name.size() <= kLongest && printable(name) == name &&
         name.find_first_of("/\\:") == std::string_view::npos;
}

std::optional<Rule> rule_in_folders(std::string_view name,
                                    const std::vector<std::string>& folders) {
  if (!can_name_a_file(name)) return std::nullopt;
  for (const std::string& folder : folders) {
    const std::string path = join_paths(folder, std::string(name) + ".rule");
    if (is_regular_file(path)) return read_rule_from(InputFile::read(path));
  }
  return std::nullopt;
}

std::optional<Rule> embedded_rule(std::string_view name, const TextInput& pattern) {
  const std::string_view text = pattern.text();
  std::size_t start = without_embedded_rule(text).size();
  const bool is_in_comments = start == text.size();
  if (is_in_comments) start = text.find(fmt::format("\n{}@RULE", kRuleFileComment));
  if (start == std::string_view::npos) return std::nullopt;
  std::string lines;
  for (std::string_view rest = text.substr(start + 1); !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (is_in_comments && !line.starts_with(kRuleFileComment)) break;
    lines.append(line.substr(is_in_comments ? kRuleFileComment.size() : 0)).push_back('\n');
  }
  const std::vector<std::string_view> title =
      words_in(std::string_view(lines).substr(0, lines.find('\n')));
  if (title.size() > 1 && title[1] != name) return std::nullopt;
  const auto first_line =
      static_cast<std::size_t>(std::ranges::count(text.substr(0, start), '\n')) + 2;
  return read_rule_file({pattern.name(), lines, first_line});
}

Error missing_rule(std::string_view name, const RuleSearch& search, bool has_pattern) {
  const Message advice = advice_on_rule_name(name);
  if (!can_name_a_file(name)) return bad_input("unknown rule {}; {}", in_quotes(name), advice);
  std::vector<std::string> places;
  if (has_pattern) places.emplace_back("the pattern's file");
  for (const std::string& folder : search.folders) places.push_back(printable(folder));
  for (const std::string& folder : golly_rule_folders()) places.push_back(printable(folder));
  const std::vector<std::string_view> views(places.begin(), places.end());
  return bad_input(
      "unknown rule {}; {}\n{}.rule is not in {}; name its folder with --rules, or give "
      "--rule-file",
      in_quotes(name), advice, name, list_alternatives(views));
}

}  // namespace

std::string_view without_embedded_rule(std::string_view text) {
  return text.substr(0, text.find("\n@RULE"));
}

Rule read_rule_from(const InputFile& file) {
  return read_rule_file({file.name, decode_text(file)});
}

Rule find_rule(std::string_view text, const RuleSearch& search, const TextInput* pattern) {
  const std::string_view name = trim(text);
  if (search.at_hand && search.at_hand->to_string() == name) return *search.at_hand;
  if (pattern != nullptr) {
    if (std::optional<Rule> rule = embedded_rule(name, *pattern)) return *std::move(rule);
  }
  if (std::optional<Rule> rule = rule_in_folders(name, search.folders)) return *std::move(rule);
  std::optional<Error> misspelling;
  try {
    if (std::optional<Rule> rule = built_in_rule(name)) return *std::move(rule);
  } catch (const Error& error) {
    misspelling = error;
  }
  if (std::optional<Rule> rule = rule_in_folders(name, golly_rule_folders()))
    return *std::move(rule);
  if (misspelling) throw Error(*misspelling);
  throw missing_rule(name, search, pattern != nullptr);
}

}  // namespace mizmaze
