#pragma once

#include <optional>

#include "formats/pattern/placement.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

inline constexpr Option kRuleFolder{
    .name = "rules",
    .placeholder = "DIR",
    .help =
        "A folder of Golly's .rule files. A rule is also sought in the pattern's file, beside it, "
        "and in an installed Golly.",
    .applies = "to a pattern",
};
inline constexpr Option kRuleFile{
    .name = "rule-file",
    .type = OptionType::File,
    .placeholder = "FILE",
    .help = "A .rule file of Golly's, with a table or a tree, whose rule is to be run.",
    .applies = "to a pattern",
};

struct RuleChoice {
  RuleSearch search;
  /// The rule that takes the place of a file's own, if there is one.
  std::optional<RuleAndGrid> named;
};

/// Reads the two options above, and `rule` if the command has that. It leaves them out of the
/// recipe.
RuleChoice read_rule_choice(Arguments& arguments, const Option* rule);

/// Makes the recipe carry the rule's file, if it has one.
void record_rule_file(Arguments& arguments, const Rule& rule);

}  // namespace mizmaze
