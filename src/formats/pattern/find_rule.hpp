#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text_input.hpp"
#include "mizmaze/rule.hpp"

namespace mizmaze {

/// Where the file of a rule is sought, besides in a pattern's own file and in an installed Golly.
struct RuleSearch {
  /// The pattern's folder, and the user's.
  std::vector<std::string> folders;
  /// One that a recipe carries, or that the user gave.
  std::optional<Rule> at_hand;
};

/// The rule with this spelling or name. A file that the user has comes before a rule that is built
/// in, and that before Golly's. `pattern` may be null.
Rule find_rule(std::string_view text, const RuleSearch& search, const TextInput* pattern);

Rule read_rule_from(const InputFile& file);

/// A pattern's file up to the `@RULE` that may follow its cells.
std::string_view without_embedded_rule(std::string_view text);

/// In a macrocell file, which Golly reads to its end, each line of the rule is such a comment.
inline constexpr std::string_view kRuleFileComment = "#T ";

}  // namespace mizmaze
